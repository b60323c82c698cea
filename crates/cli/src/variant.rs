//! The flags that name a rule and a size.

use records::Assume;
use rules::{Rule, Size, Variant};
use text::{Describe, Lang};

use crate::console::Stop;

#[derive(Clone, Copy, clap::Args)]
pub struct VariantArgs {
    #[arg(long, value_name = "R", help = "help-rule")]
    rule: Option<Rule>,
    #[arg(long, value_name = "N", help = "help-size", value_parser = size)]
    size: Option<Size>,
}

impl VariantArgs {
    /// The variant of a new game.
    pub fn variant(self, lang: Lang) -> Result<Variant, Stop> {
        Variant::new(self.rule.unwrap_or_default(), self.size.unwrap_or_default())
            .map_err(|error| Stop::Usage(error.describe(lang)))
    }

    /// What to read records with.
    pub fn assume(self, lang: Lang) -> Result<Assume, Stop> {
        let Self { rule, size } = self;
        self.variant(lang).map(|_| Assume { rule, size })
    }
}

fn size(lines: &str) -> Result<Size, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Size::new(lines.parse()?)?)
}
