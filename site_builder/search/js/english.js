/** What search knows of English. Another language loses nothing by it, and still has prefixes and slips. */

/** Words that shape a question, and say little of its subject. */
export const SMALL_WORDS = new Set(
  `a about am an and any are as at be been but by can could did do does for from get gets had has have he her his how i
  if in into is it its me much my of on or our she should so than that the their them then there these they this to
  was we were what whats when where which while who why will with would you your vs versus happen happens mean means
  work works rule rules`.split(/\s+/),
);

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
const IRREGULAR = `die dice, foot feet, man men, cant cannot, grey gray, maneuver manoeuvre, buy bought, catch caught,
  choose chose chosen, draw drew drawn, fall fell fallen, fight fought, fly flew flown, give gave given, hide hid hidden,
  hold held, keep kept, leave left, lose lost, make made, pay paid, run ran, see saw seen, shoot shot, slay slain,
  spend spent, stand stood, strike struck, take took taken, throw threw thrown, win won`;

const FAMILIES = [
  ...NUMBERS.split(" ").map((name, value) => [name, `${value}`]),
  ...IRREGULAR.split(/,\s+/).map((family) => family.split(" ")),
];

/** In order: plurals, endings, then what British and American spelling disagree on. @type {[RegExp, string][]} */
const ENDINGS = [
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=.[^su])s$/, ""],
  [/(?<=^[^aeiou]*[aeiou][^aeiouwxy])(ed|ing)$/, "e"],
  [/(?<=[aeiouy].*[^e]|^.+[aeiouy].+e)ed$|(?<=.[aeiouy].*|[aeiouy].+)ing$/, ""],
  [/(?<=.{4})(ly|ment)$/, ""],
  [/(?<=...)our/, "or"],
  [/(?<=..[iy])z(?=e?$|ation)/, "s"],
  [/(?<=...en)c(?=e?$)/, "s"],
  [/(?<=..[bt])re?$/, "er"],
  [/(?<=...)(?<!^[^aeiou]*[aeiou][^aeiouwxy])e$/, ""],
  [/(?<=..)([^\d])\1$/, "$1"],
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
