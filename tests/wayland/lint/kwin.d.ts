// What a script finds inside KWin, for the type check. Their members differ between KWin 5 and 6.
declare const workspace: Record<string, any>;
declare const KWin: { MaximizeArea: number };
declare function callDBus(service: string, path: string, kind: string, method: string, ...rest: unknown[]): void;
declare class QTimer {
  interval: number;
  timeout: { connect(handler: () => void): void };
  start(): void;
  stop(): void;
}
