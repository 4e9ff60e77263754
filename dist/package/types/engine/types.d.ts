/** A business area that a model can answer. */
export interface Area {
    /** The id that results carry. */
    area: string;
    name: string;
    /** The broad category kept for comparison with published work. Empty if the model has none. */
    group: string;
    /** The heading under which people browse for the area. Empty if the model has none. */
    sector: string;
}
/** A line of trade within an area. */
export interface Niche {
    /** The id that results carry. */
    niche: string;
    name: string;
    /** The id of its area. */
    area: string;
}
/** A niche with the chance that the notice buys from it. */
export interface RankedNiche extends Niche {
    probability: number;
    /** In text order. Present when `explain` was asked for. */
    evidence?: Evidence[];
}
/** An area with the chance that it is the right one. */
export interface Ranked {
    area: string;
    name: string;
    probability: number;
}
/** The passage that was classified. Offsets index the caller's string. */
export interface Objeto {
    text: string;
    start: number;
    end: number;
}
/** A stretch of the caller's string that drove the answer. */
export interface Evidence {
    start: number;
    end: number;
    /** Its share, from 0 to 1, of all that spoke for the area or the niche. */
    weight: number;
}
/** What one supplier wants to see: an entry of a profiles file. */
export interface Profile {
    name: string;
    /** A notice matches by any of these ids of areas, ids of niches or words. */
    areas?: string[];
    niches?: string[];
    /** Whole words and phrases of the objeto, whatever their case, accents and plurals. */
    words?: string[];
    /** Words and phrases that rule a notice out. */
    without?: string[];
    /** Codes such as `RS`. None means all. */
    states?: string[];
    /** In reais. */
    min_value?: number | null;
    max_value?: number | null;
}
/** A text, or one with what profiles need to know of it. What is unknown rules none out. */
export type Notice = string | {
    text: string;
    /** The buyer's, such as `RS`. */
    state?: string | null | undefined;
    /** The estimated total, in reais. */
    value?: number | "confidential" | null | undefined;
    /** Areas or niches that it is known to buy. Profiles go by these, and not by the guess. */
    labels?: readonly string[] | undefined;
};
/** A profile that a notice is for. */
export interface Match {
    /** The profile's name. */
    profile: string;
    /** `maybe` is a general purchase in the profile's area, or a doubtful one. */
    level: "yes" | "maybe";
    /** Where each of the profile's own words first is. Present when `explain` was asked for. */
    words?: {
        start: number;
        end: number;
    }[];
}
/** The answer for one notice. */
export interface Classification {
    /** Always the best guess, even when `review` is set. */
    area: string;
    name: string;
    group: string;
    /** Calibrated: answers given 0.71 are right about 71 times in 100. */
    confidence: number;
    /** Not sure enough: a person should look. */
    review: boolean;
    /**
     * False for other prose, a trial word, or a document that states no objeto. Such a text is
     * marked for review, and has no niches and no further areas.
     */
    notice: boolean;
    /** Unlike all of a model's own categories, so `area` is only the nearest. Marked for review. */
    outside?: true;
    /** Further areas bought in the same notice. */
    also: string[];
    /**
     * Each line of trade bought, best first. Each lies in `area` or in `also`. Empty where the text
     * names only the area, or the model has no niches.
     */
    niches: RankedNiche[];
    /** The likeliest areas, best first. */
    ranking: Ranked[];
    objeto: Objeto;
    /** In text order. Present when `explain` was asked for. */
    evidence?: Evidence[];
    /** The sure ones first. Present when `profiles` were given. */
    matches?: Match[];
}
export interface ClassifyOptions {
    /** Suppliers' profiles, for `matches`. */
    profiles?: readonly Profile[] | undefined;
    /** How many areas `ranking` holds. Default: 3. */
    top?: number;
    /** Confidence under which an answer is marked `review`. Default: the model's own. */
    threshold?: number;
    /** Whether to add `evidence`. Default: false. */
    explain?: boolean;
}
/** What a loaded model says of itself. */
export interface ModelInfo {
    algorithm: string;
    /** The bundle's checksum in hexadecimal, which tells one model from another. */
    checksum: string;
    /** Confidence under which it marks an answer `review`. */
    threshold: number;
}
