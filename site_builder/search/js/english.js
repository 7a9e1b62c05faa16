/** What search knows of English. Another language loses nothing by it, and still has prefixes and slips. */

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
const IRREGULAR = `die dice, foot feet, man men, cant cannot, grey gray, maneuver manoeuvre, through thru, big bigger biggest,
  close closer closest, near nearer nearest, far further farther, large larger, small smaller, high higher,
  succeed success successful, fail failure, protect protection, dead death, buy bought, catch caught,
  choose chose chosen, draw drew drawn, fall fell fallen, fight fought, fly flew flown, give gave given, hide hid hidden,
  hold held, keep kept, leave left, lose lost, make made, pay paid, run ran, see saw seen, shoot shot, slay slain,
  spend spent, stand stood, strike struck, take took taken, throw threw thrown, win won`;

const FAMILIES = [
  ...NUMBERS.split(" ").map((name, value) => [name, `${value}`]),
  ...IRREGULAR.split(/,\s+/).map((family) => family.split(" ")),
];

/** In order: plurals, endings, then what British and American spelling disagree on. @type {[RegExp, string][]} */
const ENDINGS = [
  [/(..)ie[sd]$/, "$1y"],
  [/(.[^su])s$/, "$1"],
  [/^([^aeiou]*[aeiou][^aeiouwxy])(ed|ing)$/, "$1e"],
  [/([aeiouy].*[^e]|^.+[aeiouy].+e)ed$|(.[aeiouy].*|[aeiouy].+)ing$/, "$1$2"],
  [/(.{4})(ly|ment)$/, "$1"],
  [/(...)our/, "$1or"],
  [/(..[iy])z(?=e?$|ation)/, "$1s"],
  [/(...en)c(?=e?$)/, "$1s"],
  [/(..[bt])re?$/, "$1er"],
  [/^(?![^aeiou]*[aeiou][^aeiouwxy]e$)(.{3,})e$/, "$1"],
  [/(..)([^\d])\2$/, "$1$2"],
];

/** What a word's forms and spellings have in common. @param {string} word */
export function stem(word) {
  return ENDINGS.reduce((sofar, [ending, plain]) => sofar.replace(ending, plain), word);
}

/** The forms of a word that no ending gives. @param {string} word @returns {string[]} */
export function otherForms(word) {
  const sides = word.match(/^d(\d+)$/)?.[1];
  if (sides) return otherForms(sides).map((name) => `${name}sided`);
  const family = FAMILIES.find((each) => each.some((form) => stem(form) === stem(word)));
  return family?.filter((form) => stem(form) !== stem(word)) ?? [];
}
