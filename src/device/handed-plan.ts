import type { MatchPlan } from '../record/match-plan';
import { go, route, type Route } from './route';

let handed: MatchPlan | undefined;
let handedBack: MatchPlan['turn'];
/** From the tap that leaves a match until the map opens. */
let returning: { from: Route; goesOn: boolean } | undefined;

/**
 * Starts a match of the Adventure or of a turn, past its game's set-up and any lesson. A whole turn
 * is one step of the browser's history, so Back always leads to the names.
 */
export function handOver(plan: MatchPlan): void {
  handed = plan;
  if (plan.turn) location.replace(`#/${plan.game}?from=turn`);
  else go(`${plan.game}?from=adventure`);
}

/** The route to go back to, if this one's match was handed over. */
export function handedFrom(): string | undefined {
  const from = route().params.get('from');
  return from === 'adventure' ? from : from === 'turn' ? '' : undefined;
}

/** It is there once only, so the browser's Back does not start it again. */
export function takeHandedPlan(): MatchPlan | undefined {
  const plan = handed;
  handed = undefined;
  return handedFrom() !== undefined && plan?.game === route().name ? plan : undefined;
}

/** After one of a turn's matches: on to the next, or to the next child. */
export function handBack({ turn }: MatchPlan): void {
  handedBack = turn;
  location.replace('#/turn?next');
}

/** Once only, too. */
export function takeHandedBack(): MatchPlan['turn'] {
  const turn = handedBack;
  handedBack = undefined;
  return turn;
}

/** By the browser's own Back where that leads there, so that a round leaves no trail of maps. */
export function returnToMap(goesOn = false): void {
  // A second tap would go back twice.
  if (returning?.from === route()) return;
  returning = { from: route(), goesOn };
  if (handedFrom() === 'adventure') history.back();
  else location.replace('#/adventure');
}

/** Whether today's round goes on by itself. Once only. */
export function takeGoingOn(): boolean {
  const goesOn = returning?.goesOn;
  returning = undefined;
  return goesOn ?? route().params.has('today');
}
