class Word { bits<4> value = 0; int size = 4; }

def High : Word { let value{4} = 1; }
def Again : Word { let value{1, 1} = 0b10; }
def Plain : Word { let size{0} = 1; }
def Read : Word { bit top = value{9}; }
