class Row<list<int> cells> { int third = cells[2]; }

def Short : Row<[1, 2]>;
def Blank { int price; int total = !mul(price, 2); }
def Cycle { int a; int b = a; let a = !add(b, 1); }
