// Finds a route's body and answer by its address. `python -m page_types` writes the rest of `Server`.

declare namespace Server {
  type Method = Route["method"];
  type Path<M extends Method> = Extract<Route, { method: M }>["path"];
  type Address<M extends Method> = Path<M> | `${Path<M>}?${string}`;
  type At<M, A, R extends Route = Route> = R extends { method: M }
    ? A extends R["path"] | `${R["path"]}?${string}`
      ? R
      : never
    : never;

  type Get = <A extends Address<"GET">>(address: A, seconds?: number) => Promise<At<"GET", A>["answer"]>;
  type Post = <A extends Address<"POST">>(
    address: A,
    body: At<"POST", A>["body"],
    seconds?: number,
  ) => Promise<At<"POST", A>["answer"]>;
  type Delete = (address: Address<"DELETE">) => Promise<Done>;
}
