func.func @lost(%x: !calc.fixed<8>) {
  %0 = calc.shift %x by 40 : !calc.fixed<8>
  return
}

// -----

func.func private @too_fine(!calc.fixed<32>)

// -----

func.func @takes_nothing(%x: !calc.fixed<8>) {
  %0 = calc.repeat 2 from %x : !calc.fixed<8> {
    calc.yield %x : !calc.fixed<8>
  }
  return
}

// -----

func.func @yields_another(%x: !calc.fixed<8>, %y: !calc.fixed<4>) {
  %0 = calc.repeat 2 from %x : !calc.fixed<8> {
  ^round(%value: !calc.fixed<8>):
    calc.yield %y : !calc.fixed<4>
  }
  return
}
