class Gear<int teeth, string metal = "steel">;

def Missing : Gear;
def Surplus : Gear<8, "tin", 3>;
def Misspelt : Gear<8, metl = "tin">;
def Twice : Gear<8, teeth = 9>;
def Unordered : Gear<metal = "tin", 8>;
def Mistyped : Gear<"eight">;
