/** The longest text that is classified, in UTF-16 units. */
export declare const MAX_TEXT_LENGTH = 10000000;
