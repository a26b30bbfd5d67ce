import type { Problem } from "../backend/client";
import { shell } from "../strings/shell";

/** Stands in for what the server has not sent yet, and says why if that is known. */
export function Waiting({ problem }: { problem?: Problem }) {
  return (
    <p class="loading" role="status">
      {problem?.message ?? shell.loading}
    </p>
  );
}
