//! The syntax that function-like ops share. [`Parser::function`] and [`Printer::function`] are the whole of it; an op
//! that has more to say puts the same pieces together itself.

use smallvec::SmallVec;

use super::{Argument, ParseResult, Parser, Printer, RegionStyle};
use crate::{Attribute, Op, OpState, Type};

/// The attributes that a signature stands for.
const IMPLIED: [&str; 3] = ["sym_visibility", "sym_name", "function_type"];

/// `(%a: i32 {attributes}, ...) -> (f32 {attributes})`
#[derive(Clone, Debug, Default)]
pub struct FunctionSignature {
    /// The arguments, which all have names or all have none.
    pub arguments: SmallVec<[Argument; 4]>,
    /// Whether `...` follows them.
    pub is_variadic: bool,
    /// Each result's type and attributes.
    pub results: SmallVec<[(Type, Option<Attribute>); 2]>,
}

impl FunctionSignature {
    /// The types of the arguments.
    pub fn argument_types(&self) -> SmallVec<[Type; 8]> {
        self.arguments.iter().map(|argument| argument.ty).collect()
    }

    /// The types of the results.
    pub fn result_types(&self) -> SmallVec<[Type; 8]> {
        self.results.iter().map(|result| result.0).collect()
    }

    /// Sets the op's `arg_attrs` and `res_attrs`, each only if some argument or result has attributes.
    pub fn set_attributes(&self, state: &mut OpState) {
        set_dictionaries(state, "arg_attrs", self.arguments.iter().map(|argument| argument.attributes));
        set_dictionaries(state, "res_attrs", self.results.iter().map(|result| result.1));
    }
}

fn has_entries(dictionary: Attribute) -> bool {
    dictionary.as_dictionary().is_some_and(|entries| !entries.is_empty())
}

fn set_dictionaries(state: &mut OpState, name: &str, dictionaries: impl Iterator<Item = Option<Attribute>> + Clone) {
    if dictionaries.clone().flatten().any(has_entries) {
        let all: Vec<_> = dictionaries.map(|entries| entries.unwrap_or_else(|| Attribute::dictionary([]))).collect();
        state.set_attribute(name, Attribute::array(&all));
    }
}

impl Parser<'_> {
    /// Reads `private @name(arguments) -> results attributes {...} {body}`, for an op with a builtin `function_type`.
    pub fn function(&mut self, state: &mut OpState) -> ParseResult {
        self.visibility(state);
        state.set_attribute("sym_name", self.symbol_name()?);
        let signature = self.signature(false)?;
        let ty = Type::function(&signature.argument_types(), &signature.result_types());
        state.set_attribute("function_type", ty.into());
        signature.set_attributes(state);
        let at = self.position();
        if let Some(dictionary) = self.optional_keyword_dictionary()? {
            if let Some(name) = IMPLIED.into_iter().find(|name| dictionary.get(name).is_some()) {
                let rest = "is an inferred attribute and should not be specified in the explicit attribute dictionary";
                return Err(self.error(at, format_args!("'{name}' {rest}")));
            }
            self.add_attributes(dictionary, state)?;
        }
        let (at, has_body) = (self.position(), self.at("{"));
        self.function_body(&signature, state)?;
        if has_body && state.regions.iter().any(|&body| self.ir().region(body).is_empty()) {
            return Err(self.error(at, "expected non-empty function body"));
        }
        Ok(())
    }

    /// Reads any `public`, `private` or `nested` into `sym_visibility`.
    pub fn visibility(&mut self, state: &mut OpState) {
        if let Some(word) = ["public", "private", "nested"].into_iter().find(|word| self.eat(word)) {
            state.set_attribute("sym_visibility", Attribute::string(word));
        }
    }

    /// Reads the arguments in parentheses, and any results.
    pub fn signature(&mut self, allow_variadic: bool) -> ParseResult<FunctionSignature> {
        let mut signature = FunctionSignature::default();
        self.list_within::<(), ()>("(", ")", |parser| {
            let (at, is_named) = (parser.position(), parser.at("%"));
            let follows_named = signature.arguments.last().map(|last| last.name.is_some());
            if signature.is_variadic {
                return Err(parser.error(at, "variadic arguments must be in the end of the argument list"));
            } else if allow_variadic && parser.eat("...") {
                signature.is_variadic = true;
            } else if follows_named == Some(!is_named) {
                let message =
                    if is_named { "expected type instead of SSA identifier" } else { "expected SSA identifier" };
                return Err(parser.error(at, message));
            } else {
                signature.arguments.push(if is_named { parser.argument(true) } else { parser.unnamed_argument(true) }?);
            }
            Ok(())
        })?;
        if self.eat("->") {
            match self.at("(") {
                true => {
                    signature.results =
                        self.list_within("(", ")", |parser| Ok((parser.ty()?, parser.optional_dictionary()?)))?
                }
                false => signature.results.push((self.ty()?, None)),
            }
        }
        Ok(signature)
    }

    /// Reads the body that comes next, and adds it to the op. Without one, the op gets an empty region.
    pub fn function_body(&mut self, signature: &FunctionSignature, state: &mut OpState) -> ParseResult {
        let body = self.optional_region(&signature.arguments)?;
        state.regions.push(body.unwrap_or_else(|| self.ir().create_region()));
        Ok(())
    }
}

impl Printer<'_> {
    /// Writes what [`Parser::function`] reads, after a space.
    pub fn function(&mut self, op: Op<'_>) {
        let ty = op.attribute("function_type").and_then(Attribute::as_type).unwrap_or(Type::NONE);
        self.text(" ").visibility(op).symbol_name(op.attribute("sym_name").and_then(Attribute::cast).unwrap_or(""));
        self.signature(op, ty.inputs(), false, ty.results())
            .function_attributes(op, &["sym_visibility"])
            .function_body(op);
    }

    /// Writes the op's `sym_visibility` and a space, if it has one.
    pub fn visibility(&mut self, op: Op<'_>) -> &mut Self {
        match op.attribute("sym_visibility").and_then(Attribute::as_str) {
            Some(visibility) => self.text(visibility).text(" "),
            None => self,
        }
    }

    /// Writes the arguments in parentheses, and any results, with their attributes. A body gives the arguments names.
    pub fn signature(&mut self, op: Op<'_>, inputs: &[Type], is_variadic: bool, results: &[Type]) -> &mut Self {
        let dictionaries = |name| op.attribute(name).and_then(Attribute::as_array).unwrap_or_default();
        let (of_arguments, of_results) = (dictionaries("arg_attrs"), dictionaries("res_attrs"));
        let arguments = op.regions().next().map(|body| body.arguments());
        self.text("(").list(inputs.iter().enumerate(), |printer, (index, &ty)| {
            let attributes = of_arguments.get(index).copied();
            match arguments.and_then(|arguments| arguments.get(index)) {
                Some(argument) => printer.argument(argument, attributes),
                None => printer.ty(ty).optional_dictionary(attributes),
            }
        });
        self.text(if !is_variadic {
            ")"
        } else if inputs.is_empty() {
            "...)"
        } else {
            ", ...)"
        });
        if results.is_empty() {
            self
        } else if of_results.iter().copied().any(has_entries) {
            self.text(" -> (").list(results.iter().enumerate(), |printer, (index, &ty)| {
                printer.ty(ty).optional_dictionary(of_results.get(index).copied())
            });
            self.text(")")
        } else {
            self.arrow_types(results.iter().copied())
        }
    }

    /// Writes ` attributes {...}`, without the name, what the signature shows, and those that are `elided`.
    pub fn function_attributes(&mut self, op: Op<'_>, elided: &[&str]) -> &mut Self {
        let mut all = SmallVec::<[&str; 16]>::from_slice(&["sym_name", "function_type", "arg_attrs", "res_attrs"]);
        all.extend_from_slice(elided);
        self.attributes_with_keyword(op, &all)
    }

    /// Writes a space and the op's first region, unless it is empty.
    pub fn function_body(&mut self, op: Op<'_>) -> &mut Self {
        match op.regions().next().filter(|body| !body.is_empty()) {
            Some(body) => self.text(" ").region_with(body, RegionStyle::BODY),
            None => self,
        }
    }
}
