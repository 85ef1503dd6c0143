def notices() -> str:
    return ""
