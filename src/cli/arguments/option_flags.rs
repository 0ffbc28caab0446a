//! A flag for each row of the options table.

use clap::{Arg, ArgMatches, Args, FromArgMatches};

use crate::options::{Group, OptionId, ValueKind};

/// The options that were given as flags, in the table's order.
pub(in crate::cli) struct OptionFlags(Vec<OptionFlag>);

pub(in crate::cli) struct OptionFlag {
    pub option: OptionId,
    pub value: String,
}

impl OptionFlags {
    pub fn iter(&self) -> impl Iterator<Item = &OptionFlag> {
        self.0.iter()
    }
}

fn define_flag(option: OptionId) -> Arg {
    let heading = match option.group {
        Group::Board => "Board",
        Group::Game => "Game",
        Group::Look => "Picture",
        Group::Figure => "Document",
    };
    let flag = Arg::new(option.name)
        .long(option.name)
        .value_name(option.value_name)
        .help(option.help)
        .help_heading(heading);
    if option.kind == ValueKind::Switch {
        flag.num_args(0..=1)
            .require_equals(true)
            .default_missing_value("on")
    } else {
        // As in `--visible -a1`.
        flag.allow_hyphen_values(true)
    }
}

impl Args for OptionFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(OptionId::all().map(define_flag))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = OptionId::all().filter_map(|option| {
            let value = matches.get_one::<String>(option.name)?.clone();
            Some(OptionFlag { option, value })
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
