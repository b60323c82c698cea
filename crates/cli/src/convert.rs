//! `convert`: writes a record in another format.

use std::path::PathBuf;

use text::tr;

use crate::{
    console::{Console, Stop},
    files::{self, Target},
    variant::VariantArgs,
};

#[derive(clap::Args)]
#[command(about = "help-convert", after_help = "help-convert-more")]
pub struct Args {
    #[arg(value_name = "IN", help = "help-record")]
    source: PathBuf,
    #[arg(value_name = "OUT", help = "help-convert-out")]
    target: PathBuf,
    #[command(flatten)]
    variant: VariantArgs,
}

pub fn run(args: Args, console: &Console) -> Result<(), Stop> {
    let lang = console.lang;
    let target = Target::new(args.target, lang).map_err(Stop::Usage)?;
    if target.is(&args.source) {
        return Err(Stop::Usage(tr!(lang, "convert-same-file")));
    }
    let assume = args.variant.assume(lang)?;
    let records = files::open(&args.source, assume, console).map_err(Stop::Failed)?;
    for loss in target.save(&records, lang).map_err(Stop::Failed)? {
        console.warn(&loss);
    }
    Ok(())
}
