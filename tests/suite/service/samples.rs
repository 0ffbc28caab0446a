pub const JSON: &str = "Content-Type: application/json";

/// Made by Python's zlib and base64, at several levels. They must decode for good.
pub const PINNED_LINKS: [(&str, &str); 3] = [
    (
        "eNqzyUitSMpPLEpRKM6sSrVVMq0wVVJIzs8rSc0rKbZVClJINlbStwMAAVgMTA",
        "size=5x5 contents='R c3'",
    ),
    (
        "eAGzyUitsAsyVnA2UQg0VAhLMrLRB4kAAE0lBnY=",
        "<hex>R3 C4 Q1 Vb2</hex>",
    ),
    (
        "eJwrzqxKtTVWyC_KTM0rSSzJzM-zTclMzM3PS1FIzs8rAQoW2yq5KpxbaZVoqKBtlWSkBADg5BHh",
        "size=3 orientation=diamond contents='E Ω:a1 +:b2'",
    ),
];
