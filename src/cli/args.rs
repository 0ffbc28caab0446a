//! Every command and flag.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::document::Images;
use crate::limits::Limits;
use crate::options::{OPTIONS, Spec, Topic};
use crate::render::Format;
use crate::scan::Syntax;

/// clap turns a lower-case one into a line break, so help texts hold this, and it is put right on the way out.
pub(super) const NUMBER_FIELD_IN_HELP: &str = "{N}";

/// Draws diagrams of the board game Hex from HexWiki's markup
#[derive(Parser)]
#[command(
    name = "hexboard",
    version,
    max_term_width = 110,
    args_override_self = true,
    after_help = "\
Examples:
  hexboard render --size 5 --contents 'R 1:c3 B 2:d2' -o board.png
  hexboard render article.wiki -o 'figures/{N}.svg'
  hexboard serve"
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Draw a diagram, or all the diagrams of a document
    #[command(after_help = "\
Examples:
  hexboard render '<hexboard size=\"6x5\" contents=\"R 1:c3 B 2:d4\"/>' -o board.png
  hexboard render --size 11 --contents 'R f6' --orientation diamond > board.svg
  hexboard render article.wiki -o 'figures/{N}.png' --scale 2
  hexboard render chapter.md -o 'figures/{id}.pdf' --theme print --cell 6mm")]
    Render(RenderArgs),
    /// Report the mistakes in files and folders; the exit status is 1 if there are any
    #[command(after_help = "\
Examples:
  hexboard check docs
  hexboard check wiki-export.xml --message-format short")]
    Check(CheckArgs),
    /// Copy documents, with pictures in place of their diagrams
    #[command(after_help = "\
Examples:
  hexboard build docs -o site
  hexboard build README.in.md --images files > README.md
  hexboard build chapter.tex")]
    Build(BuildArgs),
    /// The mdBook preprocessor
    #[command(after_help = "\
Examples, in book.toml:
  [preprocessor.hexboard]
  command = \"hexboard mdbook\"")]
    Mdbook {
        /// What mdBook asks first
        #[arg(value_parser = ["supports"])]
        question: Option<String>,
        /// The renderer that it asks about
        renderer: Option<String>,
        #[command(flatten)]
        base: BaseArg,
    },
    /// For plugins: read one diagram from standard input, and print its figure's parts as JSON
    Figure(FigureArgs),
    /// Print a diagram's address at a service
    #[command(after_help = "\
Examples:
  hexboard link --size 5 --contents 'R c3' --base https://hex.example.org")]
    Link(LinkArgs),
    /// Draw diagrams over HTTP
    #[command(after_help = "\
Examples:
  hexboard serve
  hexboard serve --listen 0.0.0.0:8080 --prefix /hex --theme-file wood.toml")]
    Serve(ServeArgs),
    /// Print a shell's completions
    #[command(after_help = "\
Examples:
  hexboard completions bash > ~/.local/share/bash-completion/completions/hexboard")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "\
Examples:
  hexboard man | man -l -")]
    Man,
}

#[derive(Args)]
pub(super) struct CheckArgs {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// How to print each problem
    #[arg(long, value_enum, default_value_t = MessageFormat::Human, value_name = "FORMAT")]
    pub message_format: MessageFormat,
    #[command(flatten)]
    pub syntax: SyntaxArg,
    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum MessageFormat {
    /// With the source line and a hint
    Human,
    /// One line each
    Short,
    /// One JSON object a line, on standard output
    Json,
}

#[derive(Args)]
pub(super) struct RenderArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// The file to write; {N} in its name is the diagram's number, {id} its id [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format [default: the output's extension, or svg]
    #[arg(long, ignore_case = true, value_parser = format_parser())]
    pub format: Option<Format>,
    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Args)]
pub(super) struct InputArgs {
    /// A file, - for standard input, or the source itself
    pub input: Option<OsString>,
    /// Which of the input's diagrams, from 1
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
    #[command(flatten)]
    pub syntax: SyntaxArg,
}

#[derive(Args, Clone, Copy)]
pub(super) struct SyntaxArg {
    /// The document's language [default: by its extension]
    #[arg(long, ignore_case = true, value_parser = syntax_parser())]
    pub syntax: Option<Syntax>,
}

/// A Pandoc filter that draws Hex diagrams: pandoc --filter pandoc-hexboard
#[derive(Parser)]
#[command(name = "pandoc-hexboard", version)]
pub(super) struct PandocCli {
    /// The format that Pandoc writes
    pub format: String,
}

#[derive(Args)]
pub(super) struct BuildArgs {
    /// A file, a folder, or - for standard input
    pub path: PathBuf,
    /// The folder to write [default: standard output; for LaTeX, beside the source]
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub syntax: SyntaxArg,
    #[command(flatten)]
    pub pictures: PictureArgs,
    /// What messages call standard input
    #[arg(long, value_name = "NAME", default_value = super::input::STANDARD_INPUT)]
    pub stdin_name: String,
    /// How to print each problem
    #[arg(long, value_name = "FORMAT", default_value = "human", value_parser = PossibleValuesParser::new(["human", "short"])
        .map(|name| if name == "short" { MessageFormat::Short } else { MessageFormat::Human }))]
    pub message_format: MessageFormat,
    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Args)]
pub(super) struct FigureArgs {
    #[command(flatten)]
    pub pictures: PictureArgs,
    #[command(flatten)]
    pub options: OptionArgs,
}

// Each is a key of the settings too, which check its value.
#[derive(Args)]
pub(super) struct PictureArgs {
    /// How pictures get into the page [default: inline; files for wikitext]
    #[arg(long, value_parser = Images::NAMES.map(|(name, _)| name))]
    pub images: Option<String>,
    /// Of files and links [default: svg for files, png for links]
    #[arg(long, value_parser = format_parser())]
    pub format: Option<Format>,
    /// Where picture files go [default: hexboard, in the output folder]
    #[arg(long, value_name = "DIR")]
    pub image_dir: Option<String>,
    /// The address of that folder on the site [default: relative to each page]
    #[arg(long, value_name = "URL")]
    pub image_url: Option<String>,
    #[command(flatten)]
    pub base: BaseArg,
}

#[derive(Args)]
pub(super) struct LinkArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub base: BaseArg,
    /// The format that the link gives
    #[arg(long, ignore_case = true, value_parser = format_parser(), default_value = "png")]
    pub format: Format,
    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Args, Default)]
pub(super) struct BaseArg {
    /// The service's address [default: `base` in hexboard.toml]
    #[arg(long, env = "HEXBOARD_BASE", value_name = "URL")]
    pub base: Option<String>,
}

#[derive(Args)]
pub(super) struct ServeArgs {
    /// The address and port to listen on
    #[arg(
        long,
        env = "HEXBOARD_LISTEN",
        value_name = "ADDRESS",
        default_value = "127.0.0.1:8080"
    )]
    pub listen: String,
    /// Also answer under this path, for a proxy that does not strip it
    #[arg(long, env = "HEXBOARD_PREFIX", value_name = "PATH", default_value = "/", value_parser = super::serve::prefix)]
    pub prefix: String,
    /// A theme that requests can ask for by the file's name, without .toml
    #[arg(
        long,
        env = "HEXBOARD_THEME_FILE",
        value_name = "FILE",
        value_delimiter = ','
    )]
    pub theme_file: Vec<PathBuf>,
    /// Memory for the pictures being drawn and sent; beyond it the answer is 503
    #[arg(long, env = "HEXBOARD_MAX_MEMORY", value_name = "MIB", default_value_t = 384, value_parser = clap::value_parser!(u32).range(1..))]
    pub max_memory: u32,
    /// How long a client may take to send a head or a body, to take a reply, or sit idle
    #[arg(long, env = "HEXBOARD_TIMEOUT", value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// error, warn, info, or debug to log each request
    #[arg(
        long,
        env = "HEXBOARD_LOG",
        value_name = "LEVEL",
        default_value = "info"
    )]
    pub log: tracing::Level,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
pub(super) struct OptionArgs {
    #[command(flatten)]
    pub given: OptionFlags,
    /// Let a tag beat these flags, as it beats settings
    #[arg(long, help_heading = "Document")]
    pub defaults: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub(super) struct LimitArgs {
    /// The most rows, and columns, of a board [default: 128]
    #[arg(long, env = "HEXBOARD_MAX_SIDE", value_name = "N")]
    max_side: Option<u32>,
    /// The most pixels in a raster picture [default: 50000000]
    #[arg(long, env = "HEXBOARD_MAX_PIXELS", value_name = "N")]
    max_pixels: Option<u64>,
    /// The most bytes in one diagram's source [default: 1048576]
    #[arg(long, env = "HEXBOARD_MAX_SOURCE", value_name = "BYTES")]
    max_source: Option<usize>,
}

impl LimitArgs {
    pub fn over(self, limits: Limits) -> Limits {
        Limits {
            max_side: self.max_side.unwrap_or(limits.max_side),
            max_pixels: self.max_pixels.unwrap_or(limits.max_pixels),
            max_source: self.max_source.unwrap_or(limits.max_source),
            ..limits
        }
    }
}

/// A flag for each row of the options table, and the values given.
pub(super) struct OptionFlags(pub Vec<(&'static Spec, String)>);

impl Args for OptionFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(OPTIONS.iter().map(|spec| {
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
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(
            OPTIONS
                .iter()
                .filter_map(|spec| Some((spec, matches.get_one::<String>(spec.name)?.clone())))
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.extension()))
        .try_map(|name| name.parse::<Format>())
}

fn syntax_parser() -> impl TypedValueParser<Value = Syntax> {
    PossibleValuesParser::new(["markdown", "wikitext", "html", "latex"])
        .map(|name| super::input::syntax_named(&name))
}
