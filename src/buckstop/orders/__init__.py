"""Work orders: claims that go through rules, an independent model, outside evidence and a person."""
