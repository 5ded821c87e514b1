//! The command line. It is read here because LLVM's tools take a long flag with one dash or two.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::{Comparison, Options, Warnings, suggest};
use opdef_passes::Pipeline;
use opdef_runtime::{PassDef, Registry};

#[derive(Default)]
pub(crate) struct Arguments {
    pub action: Action,
    pub files: Vec<PathBuf>,
    /// `None` is standard output.
    pub output: Option<PathBuf>,
    pub options: Options,
    pub json: bool,
    pub disables_threading: bool,
    pub times_passes: bool,
    allows_unregistered: bool,
    pipeline_text: Option<String>,
    /// The passes that flags name, each with its options.
    passes: Vec<(PassDef, String)>,
}

#[derive(Default, PartialEq, Eq)]
pub(crate) enum Action {
    #[default]
    Print,
    Verify,
    ShowDialects,
    Accepts(String),
    Explain(String),
    Help,
    Version,
}

struct Flag {
    /// As the help shows it, with the name of its value if it takes one, in brackets if that is optional.
    usage: &'static str,
    help: &'static str,
    apply: fn(&mut Arguments, OsString) -> Result<(), String>,
}

macro_rules! flags {
    ($($usage:literal, $help:literal, |$arguments:ident, $value:pat_param| $apply:expr;)*) => {
        &[$(Flag { usage: $usage, help: $help, apply: |$arguments, $value| { $apply; Ok(()) } },)*]
    };
}

const FLAGS: &[Flag] = flags! {
    "-o FILE", "Write to FILE, which changes only if all goes well",
        |to, path| to.output = (path != "-").then(|| path.into());
    "--split-input-file", "Treat the parts between `// -----` as separate inputs",
        |to, _| to.options.split_input_file = true;
    "--verify-diagnostics[=WHICH]", "Check `all` diagnostics, or `only-expected`, against `expected-error {{...}}` comments",
        |to, which| to.options.verify_diagnostics = Some(match &*text(which) {
            "" | "all" => Comparison::All,
            "only-expected" => Comparison::OnlyExpected,
            other => return Err(format!("--verify-diagnostics takes 'all' or 'only-expected', not '{other}'")),
        });
    "--pass-pipeline=TEXT", "Run passes, as in `builtin.module(func.func(cse),symbol-dce)`",
        |to, pipeline| to.pipeline_text = Some(text(pipeline));
    "--verify-each", "Verify after each pass. This is the default; with `=false`, only after the last",
        |to, _| to.options.verify_only_last = false;
    "--mlir-print-ir-after-all", "Print the IR after each pass, to standard error", |to, _| to.options.print_after_all = true;
    "--trace-rewrites", "Print each pattern and fold that applies, and where, to standard error",
        |to, _| to.options.trace_rewrites = true;
    "--mlir-timing", "Report how long each pass took, to standard error", |to, _| to.times_passes = true;
    "--verify-roundtrip", "Check that the input, once printed, reads back the same",
        |to, _| to.options.verify_round_trip = true;
    "--no-implicit-module", "Read the one top-level op without a module around it", |to, _| to.options.no_implicit_module = true;
    "--mlir-disable-threading", "Use one thread", |to, _| to.disables_threading = true;
    "--allow-unregistered-dialect", "Accept ops, types and attributes of unknown dialects, unchecked",
        |to, _| to.allows_unregistered = true;
    "--mlir-print-op-generic", "Print ops in generic form", |to, _| to.options.print.generic = true;
    "--mlir-print-debuginfo", "Print locations", |to, _| to.options.print.debug_info = true;
    "--mlir-print-local-scope", "Print without aliases", |to, _| to.options.print.local_scope = true;
    "--verify-only", "Print no IR, and check the files in parallel", |to, _| to.choose(Action::Verify)?;
    "--stage=NAME", "Check as at this pipeline stage (default: the last)",
        |to, name| to.options.verify.stage = Some(text(name));
    "--deny-warnings", "Treat warnings as errors", |to, _| to.treat_warnings(Warnings::Deny)?;
    "--no-warnings", "Report no warnings", |to, _| to.treat_warnings(Warnings::Ignore)?;
    "--diagnostics=FORMAT", "`text`, or `json` for one object a line", |to, format| to.json = match &*text(format) {
        "text" => false,
        "json" => true,
        other => return Err(format!("unknown format '{other}'; --diagnostics takes 'text' or 'json'")),
    };
    "--show-dialects", "List the known dialects", |to, _| to.choose(Action::ShowDialects)?;
    "--accepts=TYPE", "List the operands and results that admit TYPE", |to, ty| to.choose(Action::Accepts(text(ty)))?;
    "--explain=NAME", "Show an op, a constraint, a type, an attribute or an interface",
        |to, name| to.choose(Action::Explain(text(name)))?;
    "--help", "Show this help", |to, _| to.action = Action::Help;
    "--version", "Show the version", |to, _| to.action = Action::Version;
};

fn text(value: OsString) -> String {
    value.to_string_lossy().into_owned()
}

impl Flag {
    /// With its dashes.
    fn name(&self) -> &'static str {
        self.usage.split([' ', '=', '[']).next().unwrap_or_default()
    }

    fn find(spelling: &str, registry: &Registry) -> Result<&'static Flag, String> {
        let name = spelling.strip_prefix("--").unwrap_or(&spelling[1..]);
        let name = if name == "h" { "help" } else { name };
        let known = FLAGS.iter().map(|flag| flag.name().to_owned());
        let known = || {
            known.chain(opdef_passes::available(registry).map(|pass| format!("--{}", pass.flag))).collect::<Vec<_>>()
        };
        FLAGS
            .iter()
            .find(|flag| flag.name().trim_start_matches('-') == name)
            .ok_or_else(|| format!("unknown flag '{spelling}'{}", suggest(name, known().iter().map(String::as_str))))
    }
}

/// The registry and the options that the tool's flags ask for. The error says what is wrong with them.
pub fn parse_flags(flags: &[&str], registry: &Registry) -> Result<(Registry, Options), String> {
    let arguments = Arguments::parse(flags.iter().map(Into::into), registry)?;
    Ok((arguments.configure(registry.clone()), arguments.options))
}

impl Arguments {
    /// Reads the words after the program's name. The error says what is wrong with them.
    pub fn parse(mut words: impl Iterator<Item = OsString>, registry: &Registry) -> Result<Self, String> {
        let mut arguments = Self::default();
        while let Some(word) = words.next() {
            match word.to_str() {
                Some("--") => arguments.files.extend(words.by_ref().map(PathBuf::from)),
                Some(word) if word.starts_with('-') && word != "-" => {
                    arguments.read_flag(word, &mut words, registry)?
                }
                _ => arguments.files.push(word.into()),
            }
            if matches!(arguments.action, Action::Help | Action::Version) {
                return Ok(Self { action: arguments.action, ..Self::default() });
            }
        }
        arguments.check(registry)?;
        arguments.options.pipeline = arguments.pipeline(&arguments.configure(registry.clone()))?;
        if arguments.files.is_empty() {
            arguments.files.push("-".into());
        }
        if let Some(output) = arguments.output.as_deref().filter(|_| !arguments.prints_its_input_whole(registry)) {
            opdef_output::check_spares(output, arguments.files.iter().map(PathBuf::as_path))?;
        }
        Ok(arguments)
    }

    /// The registry as the flags want it.
    pub fn configure(&self, registry: Registry) -> Registry {
        let allows = self.allows_unregistered || registry.allows_unregistered();
        registry.allow_unregistered(allows)
    }

    /// Whether the output is the IR of the one input, so that it can take the input's place.
    fn prints_its_input_whole(&self, registry: &Registry) -> bool {
        let is_one_mlir_file = matches!(&self.files[..], [file] if registry.language_of(file).is_none());
        // Cases that are expected to fail would not be printed.
        is_one_mlir_file && self.action == Action::Print && self.options.verify_diagnostics.is_none()
    }

    fn read_flag(
        &mut self,
        word: &str,
        rest: &mut impl Iterator<Item = OsString>,
        registry: &Registry,
    ) -> Result<(), String> {
        let (spelling, attached) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        let found = Flag::find(spelling, registry);
        let is_named = |pass: &PassDef| pass.flag == spelling.trim_start_matches('-');
        if let Some(pass) = opdef_passes::available(registry).find(is_named).filter(|_| found.is_err()) {
            self.passes.push((pass, attached.unwrap_or_default().to_owned()));
            return Ok(());
        }
        let flag = found?;
        let is_value_optional = flag.usage.ends_with(']');
        let value = match attached {
            _ if flag.name() != flag.usage && !is_value_optional => {
                let value = attached.map(OsString::from).or_else(|| rest.next()).filter(|value| !value.is_empty());
                value.ok_or_else(|| format!("'{spelling}' needs a value, as in {}", flag.usage))?
            }
            None | Some("true" | "1") => OsString::new(),
            Some("false" | "0") => {
                self.options.verify_only_last |= flag.name() == "--verify-each";
                return Ok(());
            }
            Some(value) if is_value_optional => value.into(),
            Some(_) => return Err(format!("'{spelling}' takes no value")),
        };
        (flag.apply)(self, value)
    }

    fn pipeline(&self, registry: &Registry) -> Result<Pipeline, String> {
        match &self.pipeline_text {
            Some(_) if !self.passes.is_empty() => Err("give either --pass-pipeline or the flags of passes".to_owned()),
            Some(text) => Pipeline::parse(text, registry),
            None => self.passes.iter().try_fold(Pipeline::new(), |all, (pass, options)| all.then_named(*pass, options)),
        }
    }

    fn choose(&mut self, action: Action) -> Result<(), String> {
        if self.action != Action::Print && self.action != action {
            return Err("give only one of --verify-only, --show-dialects, --accepts and --explain".to_owned());
        }
        self.action = action;
        Ok(())
    }

    fn treat_warnings(&mut self, policy: Warnings) -> Result<(), String> {
        if ![Warnings::Report, policy].contains(&std::mem::replace(&mut self.options.warnings, policy)) {
            return Err("give only one of --deny-warnings and --no-warnings".to_owned());
        }
        Ok(())
    }

    fn check(&self, registry: &Registry) -> Result<(), String> {
        if let Some(stage) = self.options.verify.stage.as_deref().filter(|stage| !registry.stages().contains(stage)) {
            return Err(match registry.stages().join(", ") {
                stages if stages.is_empty() => format!("unknown stage '{stage}'; no dialect here has stages"),
                stages => format!("unknown stage '{stage}'; the stages are {stages}"),
            });
        }
        match (&self.action, self.files.first()) {
            (Action::Verify, _) if self.output.is_some() => {
                Err("--verify-only prints nothing for -o to hold".to_owned())
            }
            (Action::Accepts(_) | Action::Explain(_), Some(file)) => {
                Err(format!("--accepts and --explain read no file, but '{}' was given", file.display()))
            }
            _ => Ok(()),
        }
    }
}

fn pass_help(pass: PassDef) -> String {
    let options =
        pass.options.iter().map(|it| format!("    {:28}{}\n", format!("{}=<{}>", it.flag, it.type_name), it.summary));
    let anchor = if pass.anchor.is_empty() { String::new() } else { format!(" (on each {})", pass.anchor) };
    format!("  --{:27} {}{anchor}\n{}", pass.flag, pass.summary, options.collect::<String>())
}

pub(crate) fn help(tool: &str, registry: &Registry) -> String {
    let mut passes: Vec<_> = opdef_passes::available(registry).collect();
    passes.sort_by_key(|pass| pass.flag);
    passes.dedup_by_key(|pass| pass.flag);
    let passes: String = passes.into_iter().map(pass_help).collect();
    let flags: String = FLAGS.iter().map(|flag| format!("  {:30}{}\n", flag.usage, flag.help)).collect();
    format!(
        "Reads, verifies, transforms and prints MLIR. In a `.ll` file, it checks the calls of declared LLVM intrinsics.

Usage: {tool} [FLAG...] [FILE...]

With no FILE, or with `-`, it reads standard input. A flag takes one dash or two.

Flags:
{flags}
Passes, which run in the order given. Options follow as in --NAME='limit=2 verbose':
{passes}
Examples:
  {tool} kernel.mlir -o checked.mlir
  {tool} --verify-only kernels/*.mlir
  {tool} --split-input-file --verify-diagnostics invalid.mlir
  {tool} --accepts='vector<4xbf16>'
  {tool} --explain=func.call

The exit status is 0 on success, 1 on an error in the input and 2 on wrong usage.
"
    )
}
