deftype Nibble = bits<4>;

class Register<int index, int width = !mul(index, 8)> {
  string name = NAME;
  Nibble encoding = index;
  int size = width;
  bit reserved = false;
  defvar half = !div(width, 2);
  int half_size = half;
}
class Wide { bit wide = true; }

multiclass Halves<int index> {
  def _lo : Register<index>;
  def hi_#NAME : Register<width = 4, index = !add(index, 1)>;
}
multiclass Accumulator<int index, bit carries> : Halves<index> {
  if carries then
    def _carry : Register<0>;
  else
    def _plain;
}

defset list<Register> All = {
  foreach i = {3...2, 9} in
    def R#i : Register<i> { let encoding{3} = 0; }
  let reserved = true, encoding<3> = 1 in
    defm Acc : Accumulator<4, true>;
  defm Sum : Halves<6>, Wide;
}
dump "registers: " # !size(All);

assert !eq(R9.encoding, 1), "`let` sets one bit";
assert !eq(R3.half_size, 12), "a default sees earlier arguments";
assert !eq(hi_Acc.size, 4), "arguments go by name";
assert !eq(hi_Acc.name, "hi_Acc"), "a name that mentions NAME gets no prefix";
assert !and(Acc_lo.reserved, !eq(Acc_lo.encoding, 12)), "`let` reaches through `defm`";
assert hi_Sum.wide, "`defm` adds its classes";

// An inner variable hides an outer one, until its scope ends.
defvar depth = 1;
if true then {
  defvar depth = 2;
  assert !eq(depth, 2), "inner";
}
assert !eq(depth, 1), "outer";

// A class may be used before it is defined, and a def may mention itself.
class Link;
class Knot : Link;
class Chain;
class Link : Chain;
def Ring : Knot { Link next = Ring; }
assert !and(!eq(Ring.next, Ring), !isa<Chain>(Ring)), "forward declaration";

// A bit may stay as a reference to one that is not set.
def Opcode {
  bit flag;
  bits<2> encoding = {flag, 1};
}
