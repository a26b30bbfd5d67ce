import type { PieceId } from "..";
import type { Score } from "../score";
import { arcade } from "./arcade";
import { lanterns } from "./lanterns";
import { tide } from "./tide";
import { waltz } from "./waltz";

export const scores: Record<PieceId, Score> = { tide, lanterns, arcade, waltz };
