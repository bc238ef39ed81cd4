import type { Collider, ColliderDesc, World } from '@dimforge/rapier2d-compat';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  BUCKET_TOP,
  DIVIDER_WIDTH,
  DIVIDERS,
  PEGS,
  type Point,
} from '../rules/board';
import type { Rapier } from './rapier';

/** Half a wall's thickness: far more than a puck travels in a tick. */
const WALL = 2;

/** Builds the board in a world. Gives the handles of what flashes when hit: pegs and dividers. */
export function buildBoard(
  { ColliderDesc, CoefficientCombineRule }: Rapier,
  world: World,
): Set<number> {
  const fix = (shape: ColliderDesc, x: number, y: number, bounce: number, grip: number): number =>
    world.createCollider(
      shape
        .setTranslation(x, y)
        .setRestitution(bounce)
        .setRestitutionCombineRule(CoefficientCombineRule.Max)
        .setFriction(grip),
    ).handle;

  // A closed box, lid included, so that no shove can send a puck off the board.
  const upright = (): ColliderDesc => ColliderDesc.cuboid(WALL, BOARD_HEIGHT);
  const level = (): ColliderDesc => ColliderDesc.cuboid(BOARD_WIDTH, WALL);
  fix(upright(), -WALL, BOARD_HEIGHT / 2, 0.4, 0.1);
  fix(upright(), BOARD_WIDTH + WALL, BOARD_HEIGHT / 2, 0.4, 0.1);
  fix(level(), BOARD_WIDTH / 2, -WALL, 0.4, 0.1);
  fix(level(), BOARD_WIDTH / 2, BOARD_HEIGHT + WALL, 0.2, 1);

  const pegs = PEGS.map(({ x, y, radius }) => fix(ColliderDesc.ball(radius), x, y, 0.45, 0.1));

  // Each post is a capsule whose lower end is buried in the floor.
  const radius = DIVIDER_WIDTH / 2;
  const half = (BOARD_HEIGHT - BUCKET_TOP) / 2;
  const dividers = DIVIDERS.map((x) =>
    fix(ColliderDesc.capsule(half, radius), x, BUCKET_TOP + radius + half, 0.3, 0.1),
  );
  return new Set([...pegs, ...dividers]);
}

/**
 * Where a puck touches a peg or divider. The point is taken on the fixed collider: the puck's own
 * has sunk in by up to a tick's travel.
 */
export function contactOn(world: World, fixed: Collider, puck: Collider): Point | null {
  let contact: Point | null = null;
  world.contactPair(fixed, puck, (manifold, flipped) => {
    const local = flipped ? manifold.localContactPoint2(0) : manifold.localContactPoint1(0);
    // Nothing fixed is rotated, so its pose is only a translation.
    const { x, y } = fixed.translation();
    if (local) contact = { x: x + local.x, y: y + local.y };
  });
  return contact;
}
