/** What is read from an edital besides its objeto. Offsets are in UTF-16 units of its text. */
export interface FactSheet {
    facts: Facts;
    items: Item[];
}
/** A value, and the passage that states it. */
export interface Fact<T> {
    value: T;
    start: number;
    end: number;
}
/** A fact that the edital does not state, or leaves in doubt, is absent. */
export interface Facts {
    buyer?: Fact<string>;
    /** Two capitals: `SP`. */
    state?: Fact<string>;
    modality?: Fact<Modality>;
    number?: Fact<string>;
    /** When proposals close: `2027-03-19T08:00`, or `2027-03-19` with no time of day. */
    deadline?: Fact<string>;
    /** When bidding opens. */
    session?: Fact<string>;
    /** The estimated total, in reais. */
    value?: Fact<number | "confidential">;
    criterion?: Fact<Criterion>;
    price_registration?: Fact<boolean>;
    /** Whether only small businesses (ME and EPP) may bid: for all items, for some, or for none. */
    small_business?: Fact<"exclusive" | "partial" | "open">;
    /** Where to bid, as a domain: `bll.org.br`, `gov.br/compras`. */
    platform?: Fact<string>;
}
export type Modality = "pregao" | "dispensa" | "concorrencia" | "tomada-de-precos" | "convite" | "credenciamento" | "chamada-publica" | "inexigibilidade" | "leilao" | "concurso" | "dialogo-competitivo" | "rdc";
export type Criterion = "lowest-price" | "highest-discount" | "technique-and-price" | "best-technique" | "highest-bid" | "highest-return";
/** One thing that is bought. */
export interface Item {
    lot?: string;
    number?: string;
    /** The opening of its description. */
    text: string;
    quantity?: number;
    unit?: string;
    start: number;
    end: number;
    /** The attachment in whose text the offsets count, if not the edital's own. */
    part?: string;
}
