use crate::support::{Folder, Image};

/// What headless Chromium shows of the file `page`.
pub fn screenshot(folder: &Folder, page: &str, (width, height): (usize, usize)) -> Image {
    let profile = Folder::new();
    let mut args: Vec<String> = [
        "headless",
        "disable-gpu",
        "hide-scrollbars",
        "no-first-run",
        "disable-quic",
        "disable-sync",
    ]
    .into_iter()
    .chain([
        "disable-background-networking",
        "disable-component-update",
        "screenshot=screenshot.png",
    ])
    .map(|flag| format!("--{flag}"))
    .collect();
    if folder.run("id", &["-u"]).stdout.trim() == "0" {
        args.push("--no-sandbox".into());
    }
    args.push(format!("--user-data-dir={}", profile.path("").display()));
    args.push(format!("--window-size={width},{height}"));
    args.push(format!("file://{}", folder.path(page).display()));
    folder
        .run(
            "chromium",
            &args.iter().map(String::as_str).collect::<Vec<_>>(),
        )
        .succeeds();
    Image::open(folder.path("screenshot.png"))
}
