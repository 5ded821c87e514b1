//! Values: literals, variables, operators, lists and lambdas.

use super::conditions::is_logical;
use super::syntax::{Block, Expr, Statement};
use super::{ATTRIBUTE, BOOL, INT, TYPE, Term, Translated, Translator, item_of};

/// The class of `{}`.
pub const NOTHING: &str = "{}";
pub const CONTEXT: &str = "MLIRContext";
const FLOAT: &str = "float";
pub const STRING: &str = "string";

/// An integer of any C++ type, as the `i64` with the same bits.
fn integer(text: &str) -> Option<i64> {
    let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
        [b'0', b'b' | b'B', ..] => (&digits[2..], 2),
        [b'0', ..] => (digits, 8),
        _ => (digits, 10),
    };
    u64::from_str_radix(digits, radix).ok().map(u64::cast_signed)
}

pub fn integer_term(value: i64) -> Term {
    Term::new(INT, format!("({value}_i64)"))
}

impl Translator<'_, '_> {
    pub(super) fn term(&mut self, expression: &Expr<'_>) -> Translated {
        match expression {
            _ if is_logical(expression) => self.exact_condition(expression),
            Expr::Integer(text) => integer(text).map(integer_term).ok_or_else(|| format!("the number `{text}`")),
            Expr::Float(text) => {
                let value = text.trim_end_matches(['f', 'F']).parse().ok().filter(|value: &f64| value.is_finite());
                value
                    .map(|value| Term::new(FLOAT, format!("{value:?}_f64")))
                    .ok_or_else(|| format!("the number `{text}`"))
            }
            Expr::Text(text) => Ok(Term::new(STRING, *text)),
            Expr::Variable(name) => self.variable(name).ok_or_else(|| format!("`${name}`")),
            Expr::Name(name) => self.named(&name.path).ok_or_else(|| format!("`{}`", name.path)),
            Expr::Braces(items) => self.braces(items),
            Expr::Call(callee, arguments) => self.call(callee, arguments),
            Expr::Member(owner, name) => self.property(owner, &name.path).ok_or_else(|| format!("`.{}`", name.path)),
            Expr::Index(pair) => {
                let (list, index) = (self.term(&pair[0])?, self.number(&pair[1])?);
                let list = self.listed(list)?;
                let rust = format!("(*{}.get(usize::try_from({index}).ok()?)?)", list.rust);
                Ok(Term::new(list.item().unwrap_or_default(), rust))
            }
            Expr::Unary("*", operand) => Ok(Term { is_optional: false, ..self.term(operand)? }),
            Expr::Unary("~", operand) => Ok(Term::new(INT, format!("(!{})", self.number(operand)?))),
            Expr::Unary(_, operand) => match self.term(operand)? {
                float if float.class == FLOAT => Ok(Term::new(FLOAT, format!("(-{})", float.rust))),
                other => Ok(Term::new(INT, format!("{}.wrapping_neg()", self.expect(&other, INT)?.rust))),
            },
            Expr::Binary(operator, pair) => self.binary(operator, &pair[0], &pair[1]),
            Expr::Choice(parts) => {
                let condition = self.exact_condition(&parts[0])?;
                let (then, otherwise) = (self.term(&parts[1])?, self.term(&parts[2])?);
                self.choice(&condition, then, otherwise)
            }
            Expr::Lambda(..) => Err("a lambda that is not called on the spot".into()),
        }
    }

    fn variable(&mut self, name: &str) -> Option<Term> {
        match name {
            "_self" => Some(Term::new(self.scope.subject?, "$_self")),
            "_op" => self.scope.op.map(|_| Term::new("Operation", "$_op")),
            "_builder" => Some(Term::new("Builder", "()")),
            "_ctxt" => Some(Term::new(CONTEXT, "()")),
            _ => self.field(self.scope.op?.0.field(name)?),
        }
    }

    fn named(&mut self, name: &str) -> Option<Term> {
        match super::canonical(name) {
            _ if let Some((_, local)) = self.locals.iter().rfind(|local| local.0 == name) => Some(local.clone()),
            "true" | "false" => Some(Term::new(BOOL, name)),
            "nullptr" | "nullopt" => Some(Term::new(NOTHING, "()")),
            "this" => self.variable("_op"),
            _ => self.enum_case(name).or_else(|| self.bound_function(name, &[]).ok()),
        }
    }

    fn braces(&mut self, items: &[Expr<'_>]) -> Translated {
        let items = self.terms(items)?;
        let Some(first) = items.first() else { return Ok(Term::new(NOTHING, "()")) };
        let class = self.bindings.root(&first.class);
        let items = items.iter().map(|item| Ok(self.expect(item, &class)?.rust)).collect::<Translated<Vec<_>>>()?;
        if item_of(&class).is_some() {
            return Err("a list of lists".into());
        }
        Ok(Term::new(format!("[{class}]"), format!("[{}]", items.join(", "))))
    }

    fn number(&mut self, expression: &Expr<'_>) -> Translated<String> {
        let term = self.term(expression)?;
        Ok(self.expect(&term, INT)?.rust)
    }

    pub(super) fn binary(&mut self, operator: &str, left: &Expr<'_>, right: &Expr<'_>) -> Translated {
        if let "==" | "!=" = operator {
            let (left, right) = (self.term(left)?, self.term(right)?);
            if let (NOTHING, Ok(truth)) = (right.class.as_str(), self.truth(&left)) {
                return Ok(Term::new(BOOL, format!("({truth} {operator} false)")));
            }
            let [left, right] = self
                .unified(&left, &right)?
                .map(|side| side.rust.clone() + if side.item().is_some() { "[..]" } else { "" });
            return Ok(Term::new(BOOL, format!("({left} {operator} {right})")));
        }
        let (left, right) = (self.number(left)?, self.number(right)?);
        let method = match operator {
            "+" => "add",
            "-" => "sub",
            "*" => "mul",
            "/" => "div",
            "%" => "rem",
            "<<" | ">>" => {
                let method = if operator == "<<" { "shl" } else { "shr" };
                return Ok(Term::new(INT, format!("{left}.checked_{method}(u32::try_from({right}).ok()?)?")));
            }
            "&" | "|" | "^" => return Ok(Term::new(INT, format!("({left} {operator} {right})"))),
            _ => return Ok(Term::new(BOOL, format!("({left} {operator} {right})"))),
        };
        Ok(Term::new(INT, format!("{left}.checked_{method}({right})?")))
    }

    fn choice(&self, condition: &Term, then: Term, otherwise: Term) -> Translated {
        let [then, otherwise] = self.unified(&then, &otherwise)?.map(Term::owned);
        Ok(Term::new(then.class, format!("(if {} {{ {} }} else {{ {} }})", condition.rust, then.rust, otherwise.rust)))
    }

    /// Two values as one class.
    fn unified(&self, left: &Term, right: &Term) -> Translated<[Term; 2]> {
        let roots = [left, right].map(|side| self.bindings.root(&side.class));
        let both = |class: &String| Some([self.converted(left, class)?, self.converted(right, class)?]);
        let mut classes = [&left.class].into_iter().chain(&roots);
        classes.find_map(both).ok_or_else(|| format!("`{}` beside `{}`", left.class, right.class))
    }

    /// The items of a list, or of a class that is bound to have them.
    pub(super) fn listed(&mut self, term: Term) -> Translated {
        if term.item().is_some() { Ok(term) } else { self.bound_method(&term, "operator[]", &[], "") }
    }

    pub(super) fn expect(&self, term: &Term, class: &str) -> Translated {
        self.converted(term, class).ok_or_else(|| format!("`{}` as `{class}`", term.class))
    }

    /// A value as another class, where C++ converts it by itself.
    pub(super) fn converted(&self, term: &Term, class: &str) -> Option<Term> {
        let (rust, derives) = (&term.rust, |own: &str, wanted| self.bindings.derives(own, wanted));
        let rust = match (term.item(), item_of(class)) {
            (None, None) if derives(&term.class, class) => rust.clone(),
            (None, None) => match (self.bindings.root(&term.class).as_str(), class) {
                (BOOL, INT) => format!("i64::from({rust})"),
                (INT, FLOAT) => format!("({rust} as f64)"),
                (INT, BOOL) => format!("({rust} != 0)"),
                _ => return None,
            },
            (Some(own), Some(wanted)) if derives(own, wanted) => rust.clone(),
            (None, Some(wanted)) if term.class == NOTHING => {
                let item = self.bindings.root(wanted);
                let names = [
                    (INT, "i64"),
                    (BOOL, BOOL),
                    (FLOAT, "f64"),
                    (STRING, "&str"),
                    (TYPE, TYPE),
                    (ATTRIBUTE, ATTRIBUTE),
                ];
                format!("Vec::<{}>::new()", names.iter().find(|name| name.0 == item)?.1)
            }
            (None, Some(wanted)) if derives(&term.class, wanted) => format!("[{rust}]"),
            _ => return None,
        };
        Some(Term::new(class, rust))
    }

    /// Brings a lambda's parameters into scope, and gives the statement that sets them.
    pub(super) fn bind(&mut self, parameters: &[&str], arguments: &[Expr<'_>]) -> Translated<String> {
        if parameters.len() != arguments.len() {
            return Err("a lambda with the wrong number of arguments".into());
        }
        let values: Vec<_> = self.terms(arguments)?.into_iter().map(Term::owned).collect();
        let names = parameters.iter().zip(&values).map(|(name, value)| self.declare(name, &value.class) + ",");
        let values = values.iter().map(|value| value.rust.clone() + ",");
        Ok(format!("let ({}) = ({});", names.collect::<String>(), values.collect::<String>()))
    }

    /// The value that a block returns.
    pub(super) fn block(&mut self, block: &Block<'_>) -> Translated {
        self.with_locals(|this| this.statements(&block.statements, &block.result))
    }

    fn statements(&mut self, statements: &[Statement<'_>], result: &Expr<'_>) -> Translated {
        match statements {
            [] => self.term(result).map(Term::owned),
            [Statement::Local(name, value), rest @ ..] => {
                let binding = self.bind(&[name], std::slice::from_ref(value))?;
                let rest = self.statements(rest, result)?;
                Ok(Term { rust: format!("({{ {binding} {} }})", rest.rust), ..rest })
            }
            [Statement::Exit(condition, body), rest @ ..] => {
                let (condition, value) = (self.exact_condition(condition)?, self.block(body)?);
                let rest = self.statements(rest, result)?;
                self.choice(&condition, value, rest)
            }
        }
    }
}
