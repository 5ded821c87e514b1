class Box<int side> { int width = side; }

def Crate : Box<1> { let widht = 2; }
let wdth = 3 in def Chest : Box<1>;
def Shelf { int room = Box<4>.wight; }
