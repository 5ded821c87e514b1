// FLAGS: --symbol-dce

func.func @main() {
  call @helper() : () -> ()
  return
}
func.func private @helper() attributes {test.also = @library::@kept} {
  return
}
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
module @library {
  func.func nested @kept()
  func.func nested @forgotten()
}
