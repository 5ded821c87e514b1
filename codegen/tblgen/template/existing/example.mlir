func.func @example() {
  return
}
