// The pictures of the teacher's guide: a made-up class of thirty, with a simulated week of answers.
import type { Page } from '@playwright/test';
import type { openChromium } from '../../bench/chromium';
import { FIRST_MONDAY, weeksOf } from '../../bench/simulation/school-class';
import { DAY_MS } from '../../src/core/days';
import { wholesIn } from '../../src/core/numbers';
import { fitCamera, pointAt } from '../browser/support/camera';
import { THIRTY_NAMES, workToTheEnd } from '../browser/support/classes';
import { takeClockOf } from '../browser/support/clock';
import { button, link } from '../browser/support/desk';
import { putEntries, storedEvents } from '../browser/support/stored';
import { slot, stored } from '../browser/support/tour/school';

type NewTab = Awaited<ReturnType<typeof openChromium>>['newTab'];
type Save = (page: Page, file: string, colours: number) => Promise<void>;

const FRIDAY = (FIRST_MONDAY + 4.6) * DAY_MS;
const STRUGGLES = { Dev: { topic: 'tables', table: 7 }, Mo: { topic: 'fraction-like' } };
const COLOURS = 64;

export async function photographFirstWeek(newTab: NewTab, save: Save) {
  async function device() {
    const { page } = await newTab({
      ...{ deviceScaleFactor: 0.75, reducedMotion: 'reduce' },
      ...{ locale: 'en-GB', timezoneId: 'UTC' },
    });
    await fitCamera(page.context());
    await takeClockOf(page.context());
    await page.clock.setSystemTime(FRIDAY);
    return page;
  }
  async function photograph(page: Page, name: string, shows: string) {
    await page.getByTestId(shows).first().waitFor();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(900);
    await save(page, `docs/pictures/${name}.png`, COLOURS);
  }
  const [teacher, tablet] = [await device(), await device()];

  await teacher.goto('#/class');
  await teacher.getByLabel('Type or paste names').fill(THIRTY_NAMES.join('\n'));
  await button(teacher, 'Add 30 pupils').click();
  await photograph(teacher, 'class', 'new-class');
  await button(teacher, /^Year 4/).click();
  await photograph(teacher, 'groups', 'group');
  const [, classId] = teacher.url().split('class=');
  await teacher
    .getByRole('heading', { name: 'The plan' })
    .evaluate((heading) => heading.parentElement.scrollIntoView());
  await photograph(teacher, 'plan', 'plan-week');
  await link(teacher, 'Send to the tablets').click();
  await photograph(teacher, 'send', 'moving-code');

  await tablet.goto('#/scan');
  await pointAt(tablet, teacher, () => tablet.getByTestId('turn-names').isVisible());
  await tablet.getByTestId('turn-name').first().press('Enter');
  await tablet.getByTestId('turn-play').press('Enter');
  await workToTheEnd(tablet, 50_000);
  await photograph(tablet, 'pass', 'turn-over');
  await link(tablet, 'Names').press('Enter');
  await photograph(tablet, 'names', 'turn-names');

  await link(tablet, 'Send results').press('Enter');
  await teacher.goto('#/scan');
  await pointAt(teacher, tablet, () => teacher.getByTestId('merge-preview').isVisible());
  await tablet.close();
  await photograph(teacher, 'scan', 'merge-preview');

  const answers = (await storedEvents(teacher, 'pupil-added')).flatMap(({ pupil, name }) =>
    weeksOf(name, 'set', [STRUGGLES[name]])
      .flat()
      .map((answer) => ({ ...answer, pupil })),
  );
  const collected = wholesIn([1, 10]).map((number) => ({
    ...{ device: `tablet-${number}`, sendings: [], held: [] },
    ...{ numbers: { [classId]: number }, collectedAt: FRIDAY },
  }));
  await putEntries(teacher, [...stored(answers), slot('collected', collected)]);
  await teacher.goto('#/report');
  await teacher.reload();
  await photograph(teacher, 'report', 'growing');
  await teacher.close();
}
