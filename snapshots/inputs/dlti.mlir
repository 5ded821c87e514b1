// Data layouts and descriptions of targets.

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32, i16 = dense<[16, 32]> : vector<2xi64>, #dlti.dl_entry<f64, dense<[32]> : vector<1xi64>>, !llvm.ptr<1> = dense<[32, 32, 64, 32]> : vector<4xi64>, !llvm.struct<()> = dense<[8]> : vector<1xi64>, "dlti.endianness" = "big", "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<16, function_dependent = false>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {}
}
// -----
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 8>, "card" = #dlti.target_device_spec<"lanes" = 32 : ui32>>} {}
// -----
module attributes {dlti.map = #dlti.map<i8 = "slow", "caches" = #dlti.map<>>} {}
// -----
module attributes {dlti.colour = 1} {}
// -----
module attributes {dlti.dl_spec = 1} {}
// -----
module attributes {dlti.map = 1} {}
// -----
module attributes {dlti.target_system_spec = 1} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<1, 2>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<"" = 1>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 1, index = 2>} {}
// -----
module attributes {dlti.target_system_spec = #dlti.target_system_spec<>} {}
// -----
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = 1>} {}
// -----
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"a" = #dlti.target_device_spec<"cores" = 8>, "a" = #dlti.target_device_spec<"cores" = 8>>} {}
// -----
module attributes {dlti.target_system_spec = #dlti.target_system_spec<#dlti.dl_entry<i8, #dlti.target_device_spec<"cores" = 8>>>} {}
// -----
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"a" = #dlti.target_device_spec<#dlti.dl_entry<i8, 1>>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = 8>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[8, 8, 16]> : vector<3xi64>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[32, 16]> : vector<2xi64>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64]> : vector<1xi64>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 64]> : vector<3xi32>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 32]> : vector<3xi64>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = 8>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<[8]> : vector<1xi32>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(f32)> = dense<[8]> : vector<1xi64>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<[16, 8]> : vector<2xi64>>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<tuple<> = 1>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.token = 1>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.speed" = 1>} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}
