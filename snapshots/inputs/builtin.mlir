module @outer attributes {demo.version = 3 : i8} {
  module {
  }
  %a, %b = unrealized_conversion_cast to i8, f32
  %c = unrealized_conversion_cast %a, %b : i8, f32 to tuple<i8, f32> {demo.why = "packing"}
}

// -----

module attributes {version = 3} {
}

// -----

"builtin.unrealized_conversion_cast"() : () -> ()

// -----

module @twice {
}
module @twice {
}

// -----

"builtin.module"() ({
^entry(%argument: i8):
}) : () -> ()
