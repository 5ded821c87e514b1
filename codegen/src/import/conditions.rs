//! Conditions. Negation is pushed down to the leaves, so that a leaf that fails is false and one that cannot be
//! translated is true, wherever it stands.

use super::syntax::{Block, Expr};
use super::{BOOL, INT, Term, Translated, Translator, canonical, guarded};

/// `all_of`, `any_of` or `none_of`.
struct Quantifier<'e, 'c> {
    name: &'e str,
    list: &'e Expr<'c>,
    variable: &'c str,
    body: &'e Block<'c>,
}

fn quantifier<'e, 'c>(expression: &'e Expr<'c>) -> Option<Quantifier<'e, 'c>> {
    let Expr::Call(callee, arguments) = expression else { return None };
    let (Expr::Name(name), [list, Expr::Lambda(parameters, body)]) = (&**callee, &arguments[..]) else { return None };
    let (name, &[variable]) = (canonical(&name.path), &parameters[..]) else { return None };
    ["all_of", "any_of", "none_of"].contains(&name).then_some(Quantifier { name, list, variable, body })
}

/// Whether an expression is made of conditions.
pub fn is_logical(expression: &Expr<'_>) -> bool {
    matches!(expression, Expr::Binary("&&" | "||", _) | Expr::Unary("!", _)) || quantifier(expression).is_some()
}

impl Translator<'_, '_> {
    /// A condition, or its opposite, that has no `?` of its own.
    pub(super) fn condition(&mut self, expression: &Expr<'_>, is_negated: bool) -> String {
        let translated = match expression {
            Expr::Binary(operator @ ("&&" | "||"), _) => {
                let joint = if (*operator == "&&") == is_negated { " || " } else { " && " };
                let (mut operands, mut rest) = (Vec::new(), expression);
                while let Expr::Binary(same, pair) = rest
                    && same == operator
                {
                    operands.push(&pair[1]);
                    rest = &pair[0];
                }
                let operands = [rest].into_iter().chain(operands.into_iter().rev());
                let operands: Vec<_> = operands.map(|operand| self.condition(operand, is_negated)).collect();
                return format!("({})", operands.join(joint));
            }
            Expr::Unary("!", inner) => return self.condition(inner, !is_negated),
            Expr::Call(callee, arguments) if let Expr::Lambda(parameters, body) = &**callee => {
                self.with_locals(|this| {
                    let bindings = this.bind(parameters, arguments)?;
                    Ok(format!("({{ {bindings} {} }})", this.block_condition(body, is_negated)?))
                })
            }
            _ if let Some(quantifier) = quantifier(expression) => self.quantified(&quantifier, is_negated),
            _ => self.term(expression).and_then(|term| self.truth(&term)).map(|truth| negated_if(is_negated, truth)),
        };
        translated.map_or_else(|cause| self.omit(cause), guarded)
    }

    fn omit(&mut self, cause: String) -> String {
        self.omissions.push(cause);
        "true".into()
    }

    fn block_condition(&mut self, body: &Block<'_>, is_negated: bool) -> Translated<String> {
        if body.statements.is_empty() {
            return Ok(self.condition(&body.result, is_negated));
        }
        let result = self.block(body)?;
        Ok(guarded(negated_if(is_negated, self.truth(&result)?)))
    }

    fn quantified(&mut self, quantifier: &Quantifier<'_, '_>, is_negated: bool) -> Translated<String> {
        let &Quantifier { name, list, variable, body } = quantifier;
        let list = self.term(list)?;
        let list = self.listed(list)?;
        let method = if (name == "any_of") == is_negated { "all" } else { "any" };
        self.with_locals(|this| {
            let variable = this.declare(variable, list.item().unwrap_or_default());
            let body = this.block_condition(body, is_negated != (name == "none_of"))?;
            Ok(format!("{}.iter().{method}(|&{variable}| {body})", list.rust))
        })
    }

    /// A condition where a value is wanted, so that nothing can be left out of it.
    pub(super) fn exact_condition(&mut self, expression: &Expr<'_>) -> Translated {
        let start = self.omissions.len();
        let condition = self.condition(expression, false);
        self.omissions.drain(start..).next().map_or(Ok(Term::new(BOOL, format!("({condition})"))), Err)
    }

    /// What C++ makes of a value in a condition.
    pub(super) fn truth(&self, term: &Term) -> Translated<String> {
        let rust = &term.rust;
        match self.bindings.root(&term.class).as_str() {
            BOOL if !term.is_optional => Ok(rust.clone()),
            INT if !term.is_optional => Ok(format!("({rust} != 0)")),
            class if term.is_optional || [super::TYPE, super::ATTRIBUTE, "Value", "Operation"].contains(&class) => {
                Ok(format!("(|| Some({rust}))().is_some()"))
            }
            _ => Err(format!("`{}` as a condition", term.class)),
        }
    }
}

fn negated_if(is_negated: bool, condition: String) -> String {
    if is_negated { format!("(!{condition})") } else { condition }
}
