include "lib/shape.td"
include "nowhere.td"
