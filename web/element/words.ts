/** The words of a command, in lower case, and without quotes or a colour's "#". */
export const wordsOf = (line: string): string[] => line.toLowerCase().match(/[\w-]+/g) ?? [];
