/** Those of `engine/limits.py` that a run can reach. A test holds the two equal. */

export const NUMBER_DIGITS = 100;
export const LIST_ITEMS = 10_000;
export const TEXT_LENGTH = 10_000;
export const DIE_FACES = 1_000;
export const DICE_BONUS = 1_000_000;
export const EXPLOSIONS = 1_000;
export const POOL_DICE = 10_000;
export const LOOP_ROUNDS = 10_000;
export const BOARD_MODELS = 500;
export const BOARD_CORNERS = 500;
export const BOARD_INCHES = 10_000;
export const BASE_MM = 1_000;
export const HULL_CORNERS = 32;
export const REPLAY_STEPS = 50_000;
export const WORK = 5_000_000;
export const SAMPLES = 10_000;
export const FEWEST_SAMPLES = 100;
