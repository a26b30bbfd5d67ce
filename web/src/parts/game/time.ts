import { t } from "../../i18n";

const HOUR = 3_600_000;

const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, "0");

/** "04:12", with the hours in front once there are any. */
export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const hours = Math.floor(seconds / 3600);
  const withinHour = `${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  return hours > 0 ? `${hours}:${withinHour}` : withinHour;
}

/** What is left for a move in a slow game. A turn's first hour still shows all of its days. */
export function timeLeft(milliseconds: number): string {
  const hours = Math.ceil(Math.max(milliseconds, 1) / HOUR);
  return hours < 48 ? t("status-hours-left", { hours }) : t("status-days-left", { days: Math.floor(hours / 24) });
}

/** "4:59", or "8.3" with tenths. */
export function clockFace(milliseconds: number, withTenths: boolean): string {
  if (withTenths) return (Math.floor(milliseconds / 100) / 10).toFixed(1);
  return duration(milliseconds).replace(/^0/, "");
}
