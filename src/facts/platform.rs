//! The site on which bids are made.

use super::ballot::{Ballot, Stated, earliness};
use super::phrases::Passage;
use super::procedure::Modality;
use super::tokens::Tokens;

const HEAD: usize = 8_000;
const FEDERAL: &str = "gov.br/compras";

/// Each platform's domain, after the others that it goes by.
const DOMAINS: [&[&str]; 23] = [
    &[
        "comprasnet.gov.br",
        "compras.gov.br",
        "comprasgovernamentais.gov.br",
        "comprasgov.br",
        FEDERAL,
    ],
    &[
        "bll.com.br",
        "bllcompras.com",
        "bllcompras.com.br",
        "bllcompras.org.br",
        "bll.org",
        "bll.org.br",
    ],
    &["bnccompras.com", "bnccompras.com.br", "bnc.com.br", "bnc.org", "bnc.org.br"],
    &["portaldecompraspublicas.com", "portaldecompraspublicas.com.br"],
    &["licitacoes-e2.bb.com.br", "licitacoes-e.com", "licitacoese.com.br", "licitacoes-e.com.br"],
    &["licitanet.com", "licitanet.com.br"],
    &["novobbmnet.com", "novobbmnet.com.br"],
    &["bbmnet.com.br", "bbmnetlicitacoes.com.br"],
    &["licitardigital.com.br"],
    &["licitar.digital"],
    &["ammlicita.org.br"],
    &["comprasbr.com.br"],
    &["licitamaisbrasil.com.br"],
    &["m2atecnologia.com.br", "compras.m2atecnologia.com.br"],
    &["pregaobanrisul.com.br"],
    &["pregaoonlinebanrisul.com.br"],
    &["bec.fazenda.sp.gov.br", "bec.sp.gov.br"],
    &["compras.mg.gov.br"],
    &["compras.rs.gov.br"],
    &["compras.rj.gov.br"],
    &["peintegrado.pe.gov.br"],
    &["licitacoes.caixa.gov.br"],
    &["publinexo.com.br"],
];

const NAMES: [(&str, &str); 11] = [
    ("plataforma|sistema|aplicativo|portal novo? licitacoes - e", "licitacoes-e.com.br"),
    ("bbmnet|novobbmnet", "novobbmnet.com.br"),
    ("comprasnet", FEDERAL),
    ("compras gov", FEDERAL),
    ("compras governo federal", FEDERAL),
    ("bll", "bll.org.br"),
    ("bnc", "bnc.org.br"),
    ("portal compras publicas", "portaldecompraspublicas.com.br"),
    ("licitanet", "licitanet.com.br"),
    ("licitar digital", "licitardigital.com.br"),
    ("licita mais brasil", "licitamaisbrasil.com.br"),
];

/// Before an address, these say that the bidding is there.
const VENUES: [&str; 5] = [
    "local|link|plataforma|provedor",
    "sessao|disputa|lances",
    "realizad*|ocorrera ~6 site|sitio|endereco|portal|sistema",
    "sistema eletronico|compras|dispensa|pregao",
    "credenciad*|credenciamento|cadastr*",
];

pub fn find(tokens: &Tokens, modality: Option<Modality>) -> Option<Stated<String>> {
    let head = tokens.head(HEAD);
    let is_online = tokens.holds(&head, &["pregao|dispensa|concorrencia|forma|licitacao|leilao|cotacao|credenciamento|disputa|rdc eletronic*", "plataforma|lances"]);
    let is_in_person = tokens.holds(&tokens.head(300), &["pregao|concorrencia|forma presencial"]);
    if !is_online
        || is_in_person
        || matches!(modality, Some(Modality::TomadaDePrecos | Modality::Convite))
    {
        return None;
    }
    let mut ballot = Ballot::new();
    let addresses = addresses(tokens, head.clone());
    for (host, passage) in &addresses {
        let known = DOMAINS.iter().find(|names| names.iter().any(|name| is_under(host, name)));
        let before = tokens.before(passage.start, 22);
        let is_venue = tokens.holds(&before, &VENUES);
        let is_library = tokens.holds(
            &tokens.before(passage.start, 12),
            &["edital|publicad*|divulgad*|sicaf|catalogo|pesquisa|consulta*|informac*"],
        );
        let sells = ["compra", "licita", "pregao", "bolsa"].iter().any(|word| host.contains(word))
            && !host.contains("1doc");
        let weight = match (known.is_some(), is_venue, is_library) {
            (true, _, _)
                if tokens.holds(&before, &["local|link :", "local sessao|disputa|realizacao"]) =>
            {
                6.0
            }
            (true, true, false) => 3.0,
            (true, _, _) => 1.0,
            (false, true, false) if sells => 2.0,
            (false, true, false)
                if tokens.holds(&before, &["local sessao|disputa", "plataforma"])
                    && !host.contains("pncp")
                    && host != "gov.br" =>
            {
                1.0
            }
            _ => 0.0,
        };
        let domain =
            known.and_then(|names| names.last()).map_or(host.clone(), |it| (*it).to_owned());
        ballot.add(domain, passage.clone(), weight * earliness(passage.start));
    }
    for (name, domain) in tokens.find_each(tokens.head(HEAD / 2), &NAMES) {
        if !addresses.iter().any(|(_, address)| address.contains(&name.start))
            && !tokens.is_declined(name.start)
        {
            ballot.add(domain.to_owned(), name.clone(), 0.7 * earliness(name.start));
        }
    }
    ballot.winner(0.5, 1.15)
}

fn is_under(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// The hosts of the web addresses, without "www". E-mail addresses are left out.
fn addresses(tokens: &Tokens, within: Passage) -> Vec<(String, Passage)> {
    let (mut found, mut at) = (Vec::new(), within.start);
    while at < within.end {
        let start = at;
        let is_part = |at: usize| {
            !tokens.is_mark(at)
                || tokens.is(at, ".|-") && !tokens.is_mark(at + 1) && tokens.is_glued(at + 1)
        };
        at += 1;
        if tokens.is_mark(start) {
            continue;
        }
        while tokens.is_glued(at) && is_part(at) {
            at += 1;
        }
        let host = tokens.joined(start..at).trim_start_matches("www.");
        let is_host =
            [".br", ".com", ".org", ".net", ".digital"].iter().any(|end| host.ends_with(end))
                && host.is_ascii()
                && host.len() < 80;
        if host == "gov.br" && tokens.phrase(at, "/ compras").is_some() {
            found.push((FEDERAL.to_owned(), start..at + 2));
        } else if is_host && tokens.word(start.wrapping_sub(1)) != "@" && !tokens.is_declined(start)
        {
            found.push((host.to_owned(), start..at));
        }
    }
    found
}
