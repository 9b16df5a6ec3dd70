/**
 * Where a waiting worker leaves its shell once the update is accepted. Chromium keeps it waiting for minutes while the
 * last worker is busy, or when a request comes during the hand-over, so the last worker opens this shell meanwhile.
 */
export const ACCEPTED_SHELL = '/accepted-shell'
