//! Every command and its arguments. The groups of flags that commands share are in `flags.rs`.

pub(super) mod flags;
pub(super) mod manual;
pub(super) mod option_flags;
pub(super) mod syntax;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::cli::arguments::flags::{
    BaseArg, InputArgs, LimitArgs, OptionArgs, PictureArgs, SyntaxArg, format_parser,
};
use crate::cli::report::MessageFormat;
use crate::output::Format;

/// clap turns `{n}` into a line break, so help texts hold `{N}`, and this puts it right on the way out.
pub(in crate::cli) fn restore_number_field(help: &str) -> String {
    help.replace("{N}", "{n}")
}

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
pub(in crate::cli) struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Setting up the flags of every command would be a twentieth of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum Command {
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
  hexboard build pages -o content --watch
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
    /// For plugins: read a page's parts as JSON from standard input, and print its figures as JSON
    #[command(after_help = "\
Examples:
  echo '{\"parts\": [{\"source\": \"size=5\"}]}' | hexboard page")]
    Page,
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
  hexboard serve --listen 0.0.0.0:8080 --prefix /hex --settings hexboard.toml")]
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
pub(in crate::cli) struct CheckArgs {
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

#[derive(Args)]
pub(in crate::cli) struct RenderArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// The file to write; {N} in its name is the diagram's number, {id} its id [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format [default: the output's extension; else text on a terminal, or svg]
    #[arg(long, ignore_case = true, value_parser = format_parser())]
    pub format: Option<Format>,
    /// Write one figure for every N moves, each with just their numbers; {N} in the output's name counts them
    #[arg(long, value_name = "N", requires = "output")]
    pub split: Option<std::num::NonZeroUsize>,
    #[command(flatten)]
    pub options: OptionArgs,
}

/// A Pandoc filter that draws Hex diagrams: pandoc --filter pandoc-hexboard
#[derive(Parser)]
#[command(name = "pandoc-hexboard", version)]
pub(in crate::cli) struct PandocCli {
    /// The format that Pandoc writes
    pub format: String,
}

#[derive(Args)]
pub(in crate::cli) struct BuildArgs {
    /// A file, a folder, or - for standard input
    pub path: PathBuf,
    /// The folder to write [default: standard output; for LaTeX, beside the source]
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub syntax: SyntaxArg,
    /// Whether the site reads Markdown as MDX [default: on for .mdx, and for output in a Docusaurus site]
    #[arg(long, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    pub mdx: Option<bool>,
    #[command(flatten)]
    pub pictures: PictureArgs,
    /// Build again whenever a page, or a file that it needs, has changed
    #[arg(long)]
    pub watch: bool,
    /// Replace files in the output that may be written by hand, but never an input
    #[arg(long)]
    pub force: bool,
    /// How to print each problem
    #[arg(long, value_name = "FORMAT", default_value = "human", value_parser = human_or_short())]
    pub message_format: MessageFormat,
    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Args)]
pub(in crate::cli) struct FigureArgs {
    /// Which of several diagrams, from 1. It can extend those before it
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
    #[command(flatten)]
    pub pictures: PictureArgs,
    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Args)]
pub(in crate::cli) struct LinkArgs {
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

#[derive(Args)]
pub(in crate::cli) struct ServeArgs {
    /// The address and port to listen on
    #[arg(
        long,
        env = "HEXBOARD_LISTEN",
        value_name = "ADDRESS",
        default_value = "127.0.0.1:8080"
    )]
    pub listen: String,
    /// Also answer under this path, for a proxy that does not strip it
    #[arg(long, env = "HEXBOARD_PREFIX", value_name = "PATH", default_value = "/", value_parser = parse_prefix)]
    pub prefix: String,
    /// A file like hexboard.toml, whose options hold unless a request has its own
    #[arg(long, env = "HEXBOARD_SETTINGS", value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// The service's public address, for previews in chats [default: `base` in the settings, or the request's Host]
    #[arg(long, env = "HEXBOARD_BASE", value_name = "URL")]
    pub base: Option<String>,
    /// Leave out the editor
    #[arg(long, env = "HEXBOARD_NO_EDITOR", value_parser = clap::builder::FalseyValueParser::new())]
    pub no_editor: bool,
    /// Leave out /metrics
    #[arg(long, env = "HEXBOARD_NO_METRICS", value_parser = clap::builder::FalseyValueParser::new())]
    pub no_metrics: bool,
    /// A theme that requests can ask for by the file's name, without .toml
    #[arg(
        long,
        env = "HEXBOARD_THEME_FILE",
        value_name = "FILE",
        value_delimiter = ','
    )]
    pub theme_file: Vec<PathBuf>,
    /// Memory for the pictures being drawn and sent; further requests wait for their turn
    #[arg(long, env = "HEXBOARD_MAX_MEMORY", value_name = "MIB", default_value_t = 384, value_parser = clap::value_parser!(u32).range(1..))]
    pub max_memory: u32,
    /// The time for each of: a request's head, its body, waiting, drawing, taking the reply, and sitting idle
    #[arg(long, env = "HEXBOARD_TIMEOUT", value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// error, warn, info to log refused requests too, or debug to log every request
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

/// Parses `--message-format` without `json`, which would go to standard output, where `build` writes the page.
fn human_or_short() -> impl TypedValueParser<Value = MessageFormat> {
    PossibleValuesParser::new(["human", "short"]).map(|name| match name.as_str() {
        "short" => MessageFormat::Short,
        _ => MessageFormat::Human,
    })
}

/// Takes only a path that needs no escaping, and means nothing special to the router.
fn parse_prefix(path: &str) -> Result<String, &'static str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "/-_.~".contains(letter);
    if !path.chars().all(is_plain) {
        return Err("a prefix has letters, digits and / - _ . ~ only, as in /hex");
    }
    Ok(path.into())
}
