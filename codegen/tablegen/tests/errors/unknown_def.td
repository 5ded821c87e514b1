class Colour;
def Crimson : Colour;

def Rose { Colour petal = Crimsen; }
def Poppy { Colour petal = !cast<Colour>("Crim" # "sin"); }
def Tulip { Colour petal = Colour; }
