# When the breath is ruled out, the person's own words about it are not said back to them either.
- 'breath|inhal|exhal|suffocat|chok(e|ing)|wheez|gasp|hyperventilat|asthma|\blungs?\b|\bair\b'
- '呼吸|[吸呼吐换憋闭屏]气|[一口]口?气|气[短促息]|[上过]来?气|喘|窒息|缺氧'
