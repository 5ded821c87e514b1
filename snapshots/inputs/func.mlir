func.func private @declared(i32 {demo.tag}, f32) -> (i1 {demo.tag = 2}) attributes {no_inline}

func.func @caller(%n: i32, %x: f32) -> (i1, i1) {
  %direct = call @declared(%n, %x) : (i32, f32) -> i1
  %pointer = constant @declared : (i32, f32) -> i1
  %indirect = call_indirect %pointer(%n, %x) : (i32, f32) -> i1
  return %direct, %indirect : i1, i1
}

// -----

func.func @public_declaration()

// -----

func.func @returns_too_few() -> i8 {
  return
}

// -----

func.func @returns_another_type(%x: f32) -> i8 {
  return %x : f32
}

// -----

func.return

// -----

func.func @calls_nothing() {
  call @absent() : () -> ()
  return
}

// -----

func.func @passes_too_many(%x: i8) {
  call @passes_too_many(%x, %x) : (i8, i8) -> ()
  return
}

// -----

func.func private @takes_a_byte(i8)
func.func @passes_another_type(%x: f32) {
  call @takes_a_byte(%x) : (f32) -> ()
  return
}

// -----

func.func @expects_a_result() {
  %0 = call @expects_a_result() : () -> i8
  return
}

// -----

func.func private @gives_two() -> (i8, i16)
func.func @expects_another_type() {
  %0:2 = call @gives_two() : () -> (i8, f16)
  return
}

// -----

func.func @names_nothing() {
  %0 = constant @absent : () -> ()
  return
}

// -----

func.func @names_another_type() {
  %0 = constant @names_another_type : (i1) -> ()
  return
}

// -----

func.func @calls_a_number(%x: i8) {
  call_indirect %x() : i8
  return
}

// -----

func.func @calls_with_other_types(%f: (i8) -> (), %x: f32) {
  "func.call_indirect"(%f, %x) : ((i8) -> (), f32) -> ()
  return
}

// -----

func.func private @keyword_alone() attributes
func.func private @next()

// -----

func.func @properties_where_none_are_declared() {
  "func.return"() <{}> : () -> ()
}
