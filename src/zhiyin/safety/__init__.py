"""Risk screening, the crisis protocol, crisis lines and the reply guard."""
