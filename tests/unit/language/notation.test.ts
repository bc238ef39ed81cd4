import { afterEach, describe, expect, test } from 'vitest';
import { canType, DIGITS, typeKey, type Key } from '../../../src/answering/entry';
import { LANGUAGES } from '../../../src/language/list';
import { loadTongue } from '../../../src/language/load';
import { asPlainText, unfenced } from '../../../src/language/marks';
import { showKey, showMaths, showQuestion, showSolution } from '../../../src/language/notation';
import { spoken } from '../../../src/language/spoken';
import { spreadsheetForm } from '../../../src/language/spreadsheet';
import { setScreenTongue } from '../../../src/language/tongue';
import { csvLines } from '../../../src/learning/class-report/csv';
import { show } from '../../../src/maths/expression';
import { markOf } from '../../../src/maths/marking';
import { readSum } from '../../../src/maths/plain-text';
import type { TypedQuestion } from '../../../src/maths/question';
import { extraKeysOf, mistakesOn, SKILLS } from '../../../src/maths/skills/registry';
import { skillSource } from '../../../src/maths/sources';
import { DEFAULT_TOPIC } from '../../../src/maths/topics';
import { meaningsOf } from '../../../src/play/keyboard';
import { drawFrom } from '../../support/draw';
import { soaking } from '../../support/soak';
import '../support/words';

const speakIn = async (lang: string, notation = lang) =>
  setScreenTongue(await loadTongue(lang, notation));
afterEach(() => speakIn('en-GB'));

test.each([
  ['en-GB', '2.5 × 4; 17 ÷ 5 = 3 r 2'],
  ['es-MX', '2.5 × 4; 17 ÷ 5 = 3 r 2'],
  ['es-ES', '2,5 × 4; 17 ÷ 5 = 3 r 2'],
  ['fr', '2,5 × 4; 17 ÷ 5 = 3 r 2'],
  ['pt-BR', '2,5 × 4; 17 ÷ 5 = 3 r 2'],
  ['de', '2,5 · 4; 17 : 5 = 3 R 2'],
  ['uk', '2,5 · 4; 17 : 5 = 3 ост. 2'],
  ['ar-MA', '2,5 × 4; 17 ÷ 5 = 3 ب 2'],
  ['ar-EG', '٢٫٥ × ٤; ١٧ ÷ ٥ = ٣ ب ٢'],
])('%s writes %s in any language, and a voice reads it alike', async (notation, written) => {
  await speakIn('en-GB', notation);
  const shown = ['2.5 × 4', '17 ÷ 5 = 3 r 2'].map(showMaths);
  expect(unfenced(shown.join('; '))).toBe(written);
  expect(shown.map(spoken)).toEqual(['2.5 times 4', '17 divided by 5 equals 3 remainder 2']);
});

test.each(LANGUAGES)('$name speaks every sign of a sum in words', async ({ tag }) => {
  await speakIn(tag);
  const said = spoken(showMaths('6 × ? = 17 ÷ 5 − 1/2 + 3 r 2'));
  expect(said).not.toMatch(/[×·?=÷:−/+]| (r|R|ост\.|ب) /);
  expect(/times|equals/.test(said)).toBe(tag.startsWith('en'));
});

/** What a character's key reports: its `key` where that differs, its `code`, and ⇧ for Shift. */
type Layout = Record<string, string>;

const topRow = (shown: string, reported = shown, shift = ''): Layout =>
  Object.fromEntries([...shown].map((digit, at) => [digit, `${reported[at]}|Digit${at}|${shift}`]));
const [WESTERN, EASTERN] = ['0123456789', '٠١٢٣٤٥٦٧٨٩'];

const QWERTY: Layout = {
  ...topRow(WESTERN),
  ...{ '−': '-|Minus', '.': '.|Period', ',': ',|Comma', '/': '/|Slash' },
  ...{ ' ': ' |Space', r: 'r|KeyR' },
};
const SPANISH = { ...QWERTY, '−': '-|Slash', '/': '/|Digit7|⇧' };
const AZERTY = { ...QWERTY, '−': ')|Minus', ',': ',|KeyM', '/': '/|Period|⇧' };
const ARABIC = { ...QWERTY, '.': '.|Period|⇧', ',': ',|Comma|⇧', '/': '/|KeyL|⇧', ب: 'ب|KeyF' };

const KEYBOARDS: [notation: string, keyboard: string, Layout][] = [
  ['en-GB', 'QWERTY', QWERTY],
  ['en-US', 'QWERTY', QWERTY],
  ['de-DE', 'QWERTZ', { ...SPANISH, R: 'R|KeyR|⇧' }],
  ['de-CH', 'Swiss QWERTZ', { ...SPANISH, R: 'R|KeyR|⇧' }],
  ['es-ES', 'Spanish', SPANISH],
  ['es-MX', 'Latin American', SPANISH],
  ['fr', 'AZERTY without Shift', { ...AZERTY, ...topRow(WESTERN, 'à&é"\'(-è_ç') }],
  ['fr', 'AZERTY with Shift', { ...AZERTY, ...topRow(WESTERN, WESTERN, '⇧'), '−': ')|Minus' }],
  ['pt-BR', 'ABNT2', { ...QWERTY, '/': '/|IntlRo' }],
  [
    'uk',
    'ЙЦУКЕН',
    {
      ...{ ...QWERTY, ',': ',|Slash|⇧', '.': '.|Slash', '/': '/|Backslash|⇧' },
      ...{ о: 'о|KeyJ', с: 'с|KeyC', т: 'т|KeyN' },
    },
  ],
  ['ar-AE', 'Arabic', ARABIC],
  ['ar-MA', 'Arabic', ARABIC],
  ['ar-EG', 'Arabic', { ...ARABIC, ...topRow(EASTERN, WESTERN), '٫': 'ز|Period' }],
  ['ar-EG', 'Arabic on an iPad', { ...ARABIC, ...topRow(EASTERN), '٫': '٫|Period' }],
];

const TOPIC = { ...DEFAULT_TOPIC, ops: ['mul', 'div'], negatives: true };
const QUESTIONS = SKILLS.flatMap((skill) =>
  drawFrom(skillSource(skill, TOPIC, { seed: 1, side: 0 }), soaking ? 200 : 8),
).filter((question) => question.kind === 'typed');

/** The right answer, and the first wrong one that children give and the keypad can type. */
function entriesOf(question: TypedQuestion) {
  const wrong = mistakesOn(question).find(({ entry }) => /^[1-9]\d{0,8}$/.test(String(entry)));
  const right = [unfenced(showSolution(question)), 'right'];
  return wrong ? [right, [unfenced(showMaths(String(wrong.entry))), 'wrong']] : [right];
}
const ENTRIES = () => QUESTIONS.map((question) => [question, entriesOf(question)] as const);

function onKeypad(question: TypedQuestion, shown: string): Key[] {
  const extras = extraKeysOf(question);
  const faces = { minus: '−', point: '.', remainder: 'r' };
  const keys = new Map<string, Key>([
    ...DIGITS.map((digit) => [showKey(digit), digit] as const),
    ...extras.flatMap((key) => (key === 'fraction' ? [] : [[showKey(faces[key]), key] as const])),
    ...(extras.includes('fraction') ? Object.entries({ '/': 'fraction', ' ': 'mixed' }) : []),
  ]);
  return shown.match(/ \D+ |./g).map((face) => keys.get(face.trim() || ' '));
}

function onKeyboard(question: TypedQuestion, shown: string, layout: Layout): Key[] {
  return [...shown].flatMap((character) => {
    const [key, code, shift] = layout[character].split('|');
    const meanings = meaningsOf({ key, code, shiftKey: shift === '⇧' });
    return meanings.find((meaning) => canType(question, meaning)) ?? [];
  });
}

test('every notation that is offered has a keyboard here', () => {
  const offered = LANGUAGES.flatMap(({ tag, regions = [tag] }) => regions);
  expect(new Set(KEYBOARDS.map(([notation]) => notation))).toEqual(new Set(offered));
});

describe.each(KEYBOARDS)('%s', (notation, keyboard, layout) => {
  test(`every skill’s answer can be typed as it is shown, on the keypad and on ${keyboard}`, async () => {
    await speakIn('en-GB', notation);
    const faults = ENTRIES().flatMap(([question, entries]) =>
      entries.flatMap(([shown, mark]) =>
        [onKeypad(question, shown), onKeyboard(question, shown, layout)].flatMap((keys) => {
          const entry = keys.reduce(typeKey, '');
          const isSame = unfenced(showMaths(entry)) === shown && markOf(question, entry) === mark;
          return isSame ? [] : `${question.topic}: ${shown} became ${entry}`;
        }),
      ),
    );
    expect(faults.slice(0, 5)).toEqual([]);
  });

  test('every skill’s sum can be typed into Show me as it is shown', async () => {
    await speakIn('en-GB', notation);
    const sums = QUESTIONS.filter(({ sum, prompt }) => sum !== undefined && prompt === 'sum');
    const read = sums.map((one) => show(readSum(asPlainText(unfenced(showQuestion(one))))));
    expect(read).toEqual(sums.map(({ sum }) => show(sum)));
  });
});

test('the questions above need every key', () => {
  const answers = QUESTIONS.map(({ answer }) => answer).join('|');
  for (const form of [/-\d/, /\d\.\d/, /\|\d+\/\d/, /\d \d+\/\d/, /\d r \d/])
    expect(answers).toMatch(form);
});

test.each([
  ['en-GB', 'en-GB', '2.5,-4'],
  ['en-GB', 'de-DE', '2,5;-4'],
  ['de', 'de-DE', '2,5;-4'],
  ['de', 'de-CH', '2.5;-4'],
  ['de', 'en-GB', '2,5;-4'],
  ['es', 'es-ES', '2,5;-4'],
  ['es', 'es-MX', '2.5,-4'],
  ['fr', 'fr-FR', '2,5;-4'],
  ['pt-BR', 'pt-BR', '2,5;-4'],
  ['uk', 'uk-UA', '2,5;-4'],
  ['ar', 'ar-EG', '2.5;-4'],
  ['ar', 'ar-MA', '2.5;-4'],
  ['fr', 'fr-CH', '2.5;-4'],
])('a CSV in %s on a device set to %s writes %s', (lang, device, line) => {
  expect(csvLines([[2.5, -4]], ...spreadsheetForm(lang, device))).toBe(`${line}\r\n`);
});
