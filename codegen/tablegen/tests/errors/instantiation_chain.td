class Lanes<int count> {
  assert !le(count, 4), "at most 4 lanes, not " # count;
}
class Vector<int bytes> { Lanes lanes = Lanes<!div(bytes, 4)>; }
multiclass Widths<int unit> {
  foreach factor = [1, 2] in
    def _x#factor : Vector<!mul(unit, factor)>;
}
defm Load : Widths<16>;
