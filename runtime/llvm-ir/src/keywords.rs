//! The words of LLVM IR that the reader must know in order to find its way.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// Whether the opcode's result has the type that follows its `to`.
pub fn is_cast(word: &str) -> bool {
    matches!(
        word,
        "addrspacecast"
            | "bitcast"
            | "fpext"
            | "fptosi"
            | "fptoui"
            | "fptrunc"
            | "inttoptr"
            | "ptrtoaddr"
            | "ptrtoint"
            | "sext"
            | "sitofp"
            | "trunc"
            | "uitofp"
            | "zext"
    )
}

/// Whether the opcode's result has the first type that follows it.
pub fn gives_first_type(word: &str) -> bool {
    matches!(
        word,
        "add"
            | "and"
            | "ashr"
            | "fadd"
            | "fdiv"
            | "fmul"
            | "fneg"
            | "freeze"
            | "frem"
            | "fsub"
            | "insertelement"
            | "insertvalue"
            | "landingpad"
            | "load"
            | "lshr"
            | "mul"
            | "or"
            | "phi"
            | "sdiv"
            | "shl"
            | "srem"
            | "sub"
            | "udiv"
            | "urem"
            | "xor"
    )
}

pub fn is_call(word: &str) -> bool {
    matches!(word, "call" | "callbr" | "invoke")
}

/// Whether the word can stand before `call`.
pub fn is_tail(word: &str) -> bool {
    matches!(word, "musttail" | "notail" | "tail")
}

pub fn is_terminator(word: &str) -> bool {
    matches!(
        word,
        "br" | "callbr"
            | "catchret"
            | "catchswitch"
            | "cleanupret"
            | "indirectbr"
            | "invoke"
            | "resume"
            | "ret"
            | "switch"
            | "unreachable"
    )
}

/// Whether instructions with this opcode never have a result.
pub fn gives_nothing(word: &str) -> bool {
    matches!(word, "fence" | "store") || is_terminator(word) && !is_call(word) && word != "catchswitch"
}

pub fn is_opcode(word: &str) -> bool {
    matches!(
        word,
        "alloca"
            | "atomicrmw"
            | "catchpad"
            | "cleanuppad"
            | "cmpxchg"
            | "extractelement"
            | "extractvalue"
            | "fcmp"
            | "fence"
            | "getelementptr"
            | "icmp"
            | "select"
            | "shufflevector"
            | "store"
            | "va_arg"
    ) || is_call(word)
        || gives_first_type(word)
        || is_cast(word)
        || is_terminator(word)
}

/// Whether the word, in the place of a value, starts a constant with more to it.
pub fn starts_constant(word: &str) -> bool {
    matches!(word, "blockaddress" | "c" | "dso_local_equivalent" | "no_cfi" | "ptrauth" | "splat") || is_opcode(word)
}

/// The other words that can follow the name of a global or of a declared function, or the first word of a directive.
const IN_DECLARATIONS: &str = "
    addrspace alias align alignstack allockind allocsize alwaysinline any appending argmemonly asm available_externally
    builtin code_model cold comdat common constant convergent coro_elide_safe coro_only_destroy_when_complete datalayout
    default disable_sanitizer_instrumentation distinct dllexport dllimport dso_local dso_preemptable exactmatch
    extern_weak external externally_initialized fn_ret_thunk_extern gc global gv hidden hot hybrid_patchable ifunc
    inaccessiblemem_or_argmemonly inaccessiblememonly inbounds inlinehint internal jumptable largest linkonce
    linkonce_odr local_unnamed_addr memory minsize mustprogress naked no_sanitize_address no_sanitize_hwaddress
    nobuiltin nocallback nocf_check nocreateundeforpoison nodeduplicate nodivergencesource noduplicate nofree
    noimplicitfloat noinline nomerge none nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds
    nosanitize_coverage nosync nounwind nsw null null_pointer_is_valid nusw nuw optdebug optforfuzzing optnone optsize
    partition poison prefix presplitcoroutine private prologue protected readnone readonly returns_twice safestack
    samesize sanitize_address sanitize_address_dyninit sanitize_alloc_token sanitize_hwaddress sanitize_memory
    sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread
    sanitize_type section shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong
    strictfp thread_local triple undef unnamed_addr uwtable vscale_range weak weak_odr willreturn writeonly
    zeroinitializer";

pub fn is_in_declarations(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| IN_DECLARATIONS.split_whitespace().collect());
    WORDS.contains(word)
}
