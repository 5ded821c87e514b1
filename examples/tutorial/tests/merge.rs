#[test]
fn two_shifts_become_one() -> Result<(), opdef::Diagnostics> {
    let mut ir = calc::registry().parse("example.mlir", include_str!("inputs/example.mlir"))?;
    ir.verify()?;
    calc::merge_shifts(&mut ir);
    ir.verify()?;
    assert!(ir.to_string().contains("calc.shift %arg1 by 5 : !calc.fixed<8>"));
    Ok(())
}
