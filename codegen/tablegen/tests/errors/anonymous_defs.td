class Unit<string symbol>;
class Ratio<Unit over, Unit under>;
class Positive<int n> { assert !gt(n, 0), "not positive"; }

def Speed { Unit unit = Ratio<Unit<"m">, Unit<"s">>; }
def : Positive<0>;
defset list<Unit> Units = { def : Positive<1>; }
