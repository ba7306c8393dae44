"""Released lines whose item now accepts more. Every caller of one works with its successor."""

SUCCESSORS = {
    # The type has gained these traits.
    "impl !RefUnwindSafe for agents::Match": "impl RefUnwindSafe for agents::Match",
    "impl !UnwindSafe for agents::Match": "impl UnwindSafe for agents::Match",
    # The path is private, so no caller can name it.
    "pub fn Events::into_iter(self) -> event::list::EventsIter": "pub fn Events::into_iter(self) -> vocab::event::list::EventsIter",
    "pub type Events::IntoIter = event::list::EventsIter": "pub type Events::IntoIter = vocab::event::list::EventsIter",
    # The entries are `float32`, unless the caller asks for another `dtype`.
    **{
        line: line.replace("np.float32", "Any")
        for line in (
            "catan.Encoding.observe() -> NDArray[np.float32]",
            "catan.Encoding.observe(2, out: NDArray[np.float32] | None = None)",
            "catan.Examples.observations: NDArray[np.float32]",
            "catan.VectorGame.observations() -> NDArray[np.float32]",
            "catan.VectorGame.observations(1, out: NDArray[np.float32] | None = None)",
            "catan.VectorGame.step(*, observations: NDArray[np.float32] | None = None)",
        )
    },
    # It also takes a list for each game.
    "catan.VectorGame.__new__(*, agents: Sequence[str | None] | None = None)": "catan.VectorGame.__new__(*, agents: Sequence[str | None] | Sequence[Sequence[str | None]] | None = None)",
    # It gives a picture only if the caller asks for `rgb_array`.
    "catan.envs.pettingzoo.CatanAECEnv.render() -> str | None": "catan.envs.pettingzoo.CatanAECEnv.render() -> Any",
}
