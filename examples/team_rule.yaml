# An example for `buckstop failures promote`. The team and its reason are made up.
name: no-tps5430
reason: Our bus can reach 38 V, which is above this part's range
ban: TPS5430
