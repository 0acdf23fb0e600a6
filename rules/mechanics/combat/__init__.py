"""Battle by ticks. Start at `order_of_attack`; docs/architecture.md has a glossary."""
