//! A flag for each row of the options table.

use clap::{Arg, ArgMatches, Args, FromArgMatches};

use crate::options::{OPTIONS, Spec, Topic};

/// The options that were given as flags, in the table's order.
pub(super) struct OptionFlags(Vec<OptionFlag>);

pub(super) struct OptionFlag {
    pub spec: &'static Spec,
    pub value: String,
}

impl OptionFlags {
    pub fn iter(&self) -> impl Iterator<Item = &OptionFlag> {
        self.0.iter()
    }

    pub fn has(&self, name: &str) -> bool {
        self.iter().any(|flag| flag.spec.name == name)
    }
}

fn define_flag(spec: &'static Spec) -> Arg {
    let heading = match spec.topic {
        Topic::Board => "Board",
        Topic::Game => "Game",
        Topic::Picture => "Picture",
        Topic::Document => "Document",
    };
    let flag = Arg::new(spec.name)
        .long(spec.name)
        .value_name(spec.value_name)
        .help(spec.help)
        .help_heading(heading);
    if spec.is_switch() {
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
        command.args(OPTIONS.iter().map(define_flag))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = OPTIONS.iter().filter_map(|spec| {
            let value = matches.get_one::<String>(spec.name)?.clone();
            Some(OptionFlag { spec, value })
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
