// FLAGS: --calc-lower
func.func @decay(%x: !calc.fixed<8>) -> !calc.fixed<8> {
  %0 = calc.repeat 4 from %x : !calc.fixed<8> {
  ^round(%value: !calc.fixed<8>):
    %1 = calc.shift %value by 2 : !calc.fixed<8>
    %2 = calc.shift %1 by 3 : !calc.fixed<8>
    calc.yield %2 : !calc.fixed<8>
  }
  %3 = calc.shift %0 by 1 rounding nearest : !calc.fixed<8>
  return %3 : !calc.fixed<8>
}
